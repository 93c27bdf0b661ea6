package synclab.runner.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.game.Thing;
import synclab.core.internal.EventType;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.InputText;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.invariants.CheckedRun;
import synclab.runner.scenario.Scenario;

/** A finished run, read in the same terms whatever its game and engine. */
record PlayedGame(Scenario scenario, EngineGame game, World start, Result result, List<TraceEvent> trace) {
    static PlayedGame of(Scenario scenario, Parts parts) {
        List<TraceEvent> trace = new ArrayList<>();
        Simulation simulation = new Simulation(scenario, parts, trace::add);
        return new PlayedGame(scenario, Games.of(scenario), simulation.start(), simulation.finish(), trace);
    }

    /** The run passed its own checks, and keeps every invariant of the hunt. */
    PlayedGame assertSound() {
        assertThat(new CheckedRun(scenario, result, trace, true).firstBroken()).isEmpty();
        assertThat(result.checks()).allMatch(Check::passed);
        return this;
    }

    boolean hasPeers() {
        return result.engine().hasPeers();
    }

    <T extends TraceEvent> List<T> events(Class<T> kind, int node) {
        return trace.stream()
                .filter(event -> event.node() == node && kind.isInstance(event))
                .map(kind::cast)
                .toList();
    }

    List<Integer> inputsGiven(int player) {
        return events(TraceEvent.InputGiven.class, player).stream()
                .map(TraceEvent.InputGiven::buttons)
                .toList();
    }

    /** What went into the game for this player, on the server or on the other peer. Peers open with empty frames. */
    List<Integer> inputsPlayed(int player) {
        if (hasPeers()) {
            return events(TraceEvent.Confirmed.class, 3 - player).stream()
                    .skip(scenario.openingFrames())
                    .map(frame -> frame.buttons().get(player - 1))
                    .toList();
        }
        List<Integer> given = inputsGiven(player);
        return events(TraceEvent.InputApplied.class, Node.SERVER).stream()
                .filter(applied -> applied.player() == player)
                .map(applied -> given.get(applied.number() - 1))
                .toList();
    }

    /** The world after each frame of the real game: the server's, or that of the inputs which peer 1 confirmed. */
    List<World> history() {
        if (!hasPeers()) {
            return events(TraceEvent.Frame.class, Node.SERVER).stream()
                    .map(TraceEvent.Frame::world)
                    .toList();
        }
        List<World> worlds = new ArrayList<>();
        World world = start;
        for (TraceEvent.Confirmed frame : events(TraceEvent.Confirmed.class, 1)) {
            world = game.step(world, frame.buttons());
            worlds.add(world);
        }
        return worlds;
    }

    /** The hash of each frame of the real game, as the server or each peer ran it. */
    List<List<Long>> hashes() {
        if (!hasPeers()) {
            return List.of(history().stream().map(World::hash).toList());
        }
        return Stream.of(1, 2)
                .map(peer -> events(TraceEvent.Confirmed.class, peer).stream()
                        .map(TraceEvent.Confirmed::hash)
                        .toList())
                .toList();
    }

    /** Settings that make both players give the same inputs again, whatever they see. */
    List<String> asScripts() {
        return List.of("seed=" + result.seed(), scriptOf(1), scriptOf(2));
    }

    private String scriptOf(int player) {
        return inputsGiven(player).stream()
                .map(InputText::of)
                .collect(Collectors.joining(" ", "player." + player + ".inputs=", ""));
    }

    /** For each of player 1's inputs, the milliseconds until player 1 knows that it counts. */
    List<Long> lagsMillis() {
        NavigableMap<Integer, Long> knownMicros = new TreeMap<>();
        events(TraceEvent.Confirmed.class, 1)
                .forEach(frame -> knownMicros.put(frame.frame() - scenario.openingFrames(), frame.micros()));
        events(TraceEvent.Snapshot.class, 1)
                .forEach(snapshot -> knownMicros.putIfAbsent(snapshot.ack(), snapshot.micros()));
        return events(TraceEvent.InputGiven.class, 1).stream()
                .map(given -> (knownMicros.ceilingEntry(given.number()).getValue() - given.micros()) / 1000)
                .toList();
    }

    /** The id in each of a screen's events of that type. */
    List<Integer> thingsIn(EventType type, int node) {
        return events(TraceEvent.Named.class, node).stream()
                .filter(event -> event.name().equals(type.name()))
                .map(event -> event.fields().get("thing").intValue())
                .toList();
    }

    Set<Integer> idsOf(World world) {
        return game.things(world).stream()
                .filter(thing -> !thing.kind().isSecret())
                .map(Thing::id)
                .collect(Collectors.toSet());
    }

    /** Whether something was put somewhere else. The grid game does that to a coin that is taken. */
    boolean hasRespawn(World before, World after) {
        if (Games.isGrid(scenario)) {
            return before.coins().size() == after.coins().size()
                    && !before.coins().equals(after.coins());
        }
        return game.things(before).stream()
                .anyMatch(was -> game.things(after).stream()
                        .anyMatch(is -> is.id() == was.id() && is.is(was.kind()) && !was.glidesTo(is)));
    }

    /** Whether something was created or destroyed. In the grid game that is a coin. */
    boolean hasSpawn(World before, World after) {
        return Games.isGrid(scenario)
                ? hasRespawn(before, after)
                : !idsOf(before).equals(idsOf(after));
    }

    /** Whether any two worlds that follow each other have this between them. */
    static boolean anyStep(List<World> worlds, BiPredicate<World, World> happened) {
        return IntStream.range(1, worlds.size()).anyMatch(at -> happened.test(worlds.get(at - 1), worlds.get(at)));
    }
}
