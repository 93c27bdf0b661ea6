package synclab.stage.internal.recording;

import java.util.List;
import java.util.stream.Stream;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** Finished recordings for tests. Settings are written as for {@code --set}. */
public final class RecordingFixture {
    /** P1 holds right from its fifth input on, and P2 turns from left to up at its eleventh. Nothing else happens. */
    private static final String WALK = """
            format = 1
            ticks = 40
            [[player]]
            start = [0, 1]
            inputs = "S*4 R*36"
            [[player]]
            start = [8, 8]
            inputs = "L*10 U*30"
            """;

    private RecordingFixture() {}

    public static StageRecording walk(RowKind kind, String... settings) {
        return finished(Scenarios.parse("walk", WALK, assignments(settings)), kind);
    }

    public static StageRecording builtIn(String name, RowKind kind, String... settings) {
        return finished(Scenarios.builtIn(name).with(assignments(settings)), kind);
    }

    public static StageRecording finished(Scenario scenario, RowKind kind) {
        StageRecording recording = new StageRecording(scenario, kind, 1);
        recording.advanceTo(Long.MAX_VALUE);
        return recording;
    }

    /** Settings that drop the packet which a machine sends to another at a moment. */
    public static String[] dropping(int from, int to, int atMillis, String... others) {
        return Stream.concat(
                        Stream.of("drop.1.from=" + from, "drop.1.to=" + to, "drop.1.at_ms=" + atMillis),
                        Stream.of(others))
                .toArray(String[]::new);
    }

    private static List<Assignment> assignments(String... settings) {
        return Stream.of(settings).map(Assignment::ofSet).toList();
    }
}
