package synclab.ui.internal.lens;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.recording.Incident;

class LensWordsTest {
    @Test
    void everyTopicLensAndKindOfEventHasItsWords() {
        List<String> wanted = new ArrayList<>();
        Scenarios.builtInsByTopic().keySet().forEach(topic -> wanted.add("topic." + topic));
        for (Lens lens : Lenses.ALL) {
            wanted.addAll(List.of("lens." + lens.key(), "lens." + lens.key() + ".hint"));
            lens.metrics().forEach(metric -> wanted.add("score." + metric.key()));
        }
        for (Incident.Kind kind : Incident.Kind.values()) {
            wanted.add(kind.key());
            if (kind != Incident.Kind.NAMED) {
                wanted.add(kind.key() + ".summary");
            }
        }

        assertThat(wanted).allMatch(key -> Messages.find(key).isPresent());
    }
}
