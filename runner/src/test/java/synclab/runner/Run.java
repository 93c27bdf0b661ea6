package synclab.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** A finished run with its trace. Tests start runs here; settings are written as for {@code --set}. */
record Run(Scenario scenario, World start, Result result, List<TraceEvent> trace) {
    static Run builtIn(String name, String... settings) {
        return of(Scenarios.load(name, assignments(settings)));
    }

    static Run toml(String toml, String... settings) {
        return of(parse(toml, settings));
    }

    static Run of(Scenario scenario) {
        List<TraceEvent> trace = new ArrayList<>();
        Simulation simulation = new Simulation(scenario, trace::add);
        return new Run(scenario, simulation.start(), simulation.finish(), trace);
    }

    static Scenario parse(String toml, String... settings) {
        return Scenarios.parse("test", toml, assignments(settings));
    }

    private static List<Assignment> assignments(String... settings) {
        return Stream.of(settings).map(Assignment::ofSet).toList();
    }

    /** The scenario's rules, before any speed mismatch. */
    Rules rules() {
        return Opening.of(scenario).rules();
    }

    long metric(Metric metric) {
        return result.metric(metric);
    }

    Check check(String name) {
        return result.checks().stream()
                .filter(check -> check.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<Check> failures() {
        return result.checks().stream().filter(check -> !check.passed()).toList();
    }

    <T extends TraceEvent> List<T> events(Class<T> kind, int node) {
        return trace.stream()
                .filter(event -> event.node() == node && kind.isInstance(event))
                .map(kind::cast)
                .toList();
    }

    /** What a node showed after each of its steps; frame 1 is at index 0. */
    List<World> frames(int node) {
        return events(TraceEvent.Frame.class, node).stream()
                .map(TraceEvent.Frame::world)
                .toList();
    }

    List<Input> inputs(int player) {
        return events(TraceEvent.InputGiven.class, player).stream()
                .map(TraceEvent.InputGiven::input)
                .toList();
    }

    /** Where each node has this player at the end. */
    List<Position> finalPositions(int player) {
        return result.nodes().stream()
                .map(node -> node.world().position(player))
                .toList();
    }

    List<Integer> correctionSizes(int player) {
        return events(TraceEvent.Corrected.class, player).stream()
                .map(event -> event.correction().size())
                .toList();
    }

    /** Whether every player but a sniper was ever drawn away from its start, on its own screen. */
    boolean everyoneMoved() {
        return IntStream.rangeClosed(1, scenario.players().size())
                .filter(player -> start.has(player) && !isSniper(player))
                .allMatch(player -> frames(player).stream()
                        .anyMatch(world -> !world.position(player).equals(start.position(player))));
    }

    /** Whether some player's own thing ever changed. A lesson about a puck or a shot has the others stand still. */
    boolean someoneActed() {
        return IntStream.rangeClosed(1, scenario.players().size())
                .anyMatch(player -> frames(player).stream()
                        .anyMatch(world -> !world.player(player).equals(start.player(player))));
    }

    private boolean isSniper(int player) {
        return scenario.players().get(player - 1).find(Settings.BOT).equals(Optional.of(Bot.SNIPER));
    }
}
