package synclab.ui.internal.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenarios;

class NamedIncidentTest {
    private final IncidentLog log = new IncidentLog(Scenarios.load("rubber-band", List.of()), false);

    /** It borrows the words of an event that has a record of its own, and so must read the same. */
    @Test
    void anEventWithWordsIsListedWithItsNumbers() {
        log.add(new TraceEvent.Slowed(5_000, 2, 37));
        log.add(new TraceEvent.Named(5_000, 2, "skip", Map.of("lead", 37L)));

        Incident named = log.all().get(1);
        assertThat(named.summary()).isEqualTo(log.all().get(0).summary());
        assertThat(named.explanation())
                .isEqualTo(log.all().get(0).explanation())
                .contains("37");
    }

    @Test
    void anEventWithoutWordsIsNotListed() {
        log.add(new TraceEvent.Named(5_000, 2, "wordless", Map.of()));

        assertThat(log.all()).isEmpty();
    }
}
