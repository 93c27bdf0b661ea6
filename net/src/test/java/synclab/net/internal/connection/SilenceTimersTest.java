package synclab.net.internal.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.net.Liveness;

class SilenceTimersTest {
    private static final long TIMEOUT = 6000;

    private final Liveness liveness = new SilenceTimers(2000);

    @ParameterizedTest
    @ValueSource(ints = {1, 10, 500, 3000})
    void aPeerIsDeadAfterTheTimeoutHoweverOftenItIsPolledOrPinged(int step) {
        liveness.heard(1, 0);
        long now = 0;
        while (!liveness.isDead(1, now, TIMEOUT)) {
            liveness.takeHeartbeatTurn(1, now);
            liveness.heard(2, now);
            now += step;
        }

        assertThat(now).isEqualTo(TIMEOUT);
        assertThat(liveness.isDead(2, now, TIMEOUT)).isFalse();
    }

    @Test
    void heartbeatsAreDueEachIntervalFromTheFirstPacketHeard() {
        liveness.heard(1, 500);

        assertThat(LongStream.range(500, 7000).filter(now -> {
                    liveness.heard(1, now);
                    return liveness.takeHeartbeatTurn(1, now);
                }))
                .containsExactly(2500L, 4500L, 6500L);
    }

    @Test
    void aPeerThatWasNeverHeardOrIsForgottenHasNoTimers() {
        liveness.heard(1, 0);
        liveness.forget(1);

        for (int peer = 1; peer <= 2; peer++) {
            assertThat(liveness.isDead(peer, 99_000, TIMEOUT)).isFalse();
            assertThat(liveness.takeHeartbeatTurn(peer, 99_000)).isFalse();
        }
    }
}
