package synclab.ui.internal.packets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import synclab.core.wire.Label;
import synclab.net.PacketType;
import synclab.runner.Inspection;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.things.Playfield;

/** It needs no window. */
class ThingLabelsTest {
    @Test
    void aSnapshotsKindsAndFieldsGetTheGamesNames() {
        Scenario scenario = Scenarios.parse("test", "game = 'hockey'\nengine = 'statesync'\nticks = 4", List.of());
        List<TraceEvent> trace = new ArrayList<>();
        new Simulation(scenario, trace::add).finish();
        TraceEvent.Packet snapshot = trace.stream()
                .filter(TraceEvent.Packet.class::isInstance)
                .map(TraceEvent.Packet.class::cast)
                .filter(packet -> packet.type().equals(Optional.of(PacketType.STATE)))
                .findFirst()
                .orElseThrow();

        List<Label> labels =
                Inspection.of(scenario, snapshot.id()).orElseThrow().labels();

        assertThat(ThingLabels.named(labels, Playfield.of(scenario).kinds()))
                .extracting(Label::value)
                .containsSubsequence("1 (paddle)", "2 (tally)", "player = 1", "score = 0", "3 (puck)", "serve = 1");
    }
}
