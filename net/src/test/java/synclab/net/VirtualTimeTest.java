package synclab.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.net.internal.time.EventQueue.Phase;

class VirtualTimeTest {
    private final VirtualTime time = new VirtualTime();
    private final List<String> log = new ArrayList<>();

    @Test
    void eventsRunByTimeThenPhase() {
        schedule(20, Phase.ARRIVAL, "later");
        schedule(10, Phase.INSTANT_ARRIVAL, "instant");
        schedule(10, Phase.TICK, "tick");
        schedule(10, Phase.ARRIVAL, "arrival");

        time.advanceTo(20);

        assertThat(log).containsExactly("arrival@10", "tick@10", "instant@10", "later@20");
    }

    /** A bare heap does not keep this order. */
    @Test
    void tiesRunInTheOrderTheyWereScheduled() {
        IntStream.range(0, 50).forEach(index -> schedule(10, Phase.TICK, "event" + index));

        time.advanceTo(10);

        assertThat(log)
                .isEqualTo(IntStream.range(0, 50)
                        .mapToObj(index -> "event" + index + "@10")
                        .toList());
    }

    @Test
    void advancingRunsWhatEventsScheduleButNothingBeyondTheMoment() {
        time.events().schedule(5, Phase.TICK, () -> schedule(8, Phase.TICK, "child"));
        schedule(11, Phase.ARRIVAL, "beyond");

        time.advanceTo(10);

        assertThat(log).containsExactly("child@8");
        assertThat(time.nowMicros()).isEqualTo(10);
        assertThat(time.nextMicros()).isEqualTo(11);
    }

    @Test
    void timeNeverGoesBack() {
        time.advanceTo(10);
        time.advanceTo(5);

        assertThat(time.nowMicros()).isEqualTo(10);
        assertThatThrownBy(() -> schedule(9, Phase.TICK, "past")).isInstanceOf(IllegalArgumentException.class);
    }

    private void schedule(long micros, Phase phase, String name) {
        time.events().schedule(micros, phase, () -> log.add(name + "@" + time.nowMicros()));
    }
}
