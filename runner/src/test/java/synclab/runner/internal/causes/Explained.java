package synclab.runner.internal.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** The causes of one run. Settings are written as for {@code --set}. */
record Explained(List<TraceEvent.Cause> causes) {
    static Explained toml(String toml, String... settings) {
        return of(parse(toml, settings), Parts.STANDARD);
    }

    static Explained builtIn(String name, String... settings) {
        return of(Scenarios.load(name, assignments(settings)), Parts.STANDARD);
    }

    static Scenario parse(String toml, String... settings) {
        return Scenarios.parse("test", toml, assignments(settings));
    }

    static Explained of(Scenario scenario, Parts parts) {
        List<TraceEvent.Cause> causes = new ArrayList<>();
        new Simulation(scenario, parts, event -> {
                    if (event instanceof TraceEvent.Cause cause) {
                        causes.add(cause);
                    }
                })
                .finish();
        return new Explained(causes);
    }

    List<TraceEvent.Cause> at(int node) {
        return causes.stream().filter(cause -> cause.node() == node).toList();
    }

    List<String> reasonsAt(int node) {
        return at(node).stream().map(TraceEvent.Cause::reason).toList();
    }

    /** A node's causes, each as its time in milliseconds, its reason and its facts. */
    List<String> linesAt(int node) {
        return at(node).stream()
                .map(cause -> cause.micros() / 1000 + " " + cause.reason() + " " + cause.facts())
                .toList();
    }

    private static List<Assignment> assignments(String... settings) {
        return Stream.of(settings).map(Assignment::ofSet).toList();
    }
}
