package synclab.ui.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.messages.Messages;

class NamedIncidentTest {
    private final IncidentLog log = new IncidentLog(Scenarios.load("rubber-band", List.of()), false);

    /** It borrows the words of the skipped tick. */
    @ParameterizedTest
    @CsvSource({"2, P2, 2", "0, Server, 1"})
    void anEventWithWordsIsListedWithItsMachineAndItsNumbers(int node, String machine, int screen) {
        log.add(new TraceEvent.Named(5_000, node, "skip", Map.of("lead", 37L)));

        Incident named = log.all().get(0);
        assertThat(named.summary()).isEqualTo(Messages.get("event.skip.summary", machine));
        assertThat(named.explanation()).contains(machine + " was 37 frames ahead");
        assertThat(named.players()).containsExactly(screen);
    }

    @Test
    void anEventWithoutWordsIsNotListed() {
        log.add(new TraceEvent.Named(5_000, 2, "wordless", Map.of()));

        assertThat(log.all()).isEmpty();
    }
}
