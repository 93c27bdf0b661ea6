package synclab.runner.internal.hunt.invariants;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Rules;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.Check;
import synclab.runner.Opening;
import synclab.runner.Result;
import synclab.runner.TraceEvent;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.measure.WorldFields;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** A finished run with its trace. The invariants read it, and it remembers the first one that is broken. */
public final class CheckedRun {
    final Scenario scenario;
    final Result result;
    final Rules rules;
    final World start;

    /** As a machine with the true rules plays it. */
    final EngineGame game;

    /** False if a part was replaced. A student's class may hash, lag and judge shots differently and still be right. */
    final boolean builtInParts;

    private final List<TraceEvent> trace;
    private final Map<Class<?>, List<? extends TraceEvent>> eventsByKind = new HashMap<>();
    private final Map<Integer, List<TraceEvent>> eventsByNode;
    private final List<Check> failures = new ArrayList<>();

    public CheckedRun(Scenario scenario, Result result, List<TraceEvent> trace, boolean builtInParts) {
        Opening opening = Opening.of(scenario);
        this.scenario = scenario;
        this.result = result;
        this.rules = opening.rules();
        this.start = opening.world();
        this.game = Games.of(scenario);
        this.trace = trace;
        this.eventsByNode = trace.stream().collect(Collectors.groupingBy(TraceEvent::node));
        this.builtInParts = builtInParts;
    }

    /** Holds the run to every invariant of its engine, and gives the first that it breaks. */
    public Optional<Check> firstBroken() {
        RunInvariants.check(this);
        NatInvariants.check(this);
        PressInvariants.check(this);
        GameInvariants.checkRules(this);
        if (scenario.get(Settings.ENGINE).hasPeers()) {
            PeerInvariants.check(this);
        } else if (scenario.get(Settings.ENGINE) == Engine.STATESYNC) {
            ClientInvariants.check(this);
        }
        if (scenario.get(Settings.ENGINE) != Engine.ECHO) {
            EffectInvariants.check(this);
            GameInvariants.checkItWasPlayed(this);
        }
        if (builtInParts && failures.isEmpty()) {
            RecoveryInvariants.check(this);
        }
        return failures.stream().findFirst();
    }

    /** Records a failure unless the invariant holds. The detail says what went wrong. */
    void require(CheckKind invariant, boolean holds, Supplier<String> detail) {
        if (!holds && failures.isEmpty()) {
            failures.add(invariant.check(false, detail.get()));
        }
    }

    void fail(CheckKind invariant, String detail) {
        require(invariant, false, () -> detail);
    }

    /** Whether the run settled, and was not ended early by a host who left. */
    boolean wasPlayedToTheEnd() {
        return result.finished() && result.metric(Metric.UNPLAYED_INPUTS) == 0;
    }

    boolean hasFailed() {
        return !failures.isEmpty();
    }

    /** The first field in which two worlds differ, such as "puck100's x is 40 on the server, but 44 on player1". */
    static String difference(World first, String firstPlace, World second, String secondPlace) {
        return WorldFields.differences(first, second).stream()
                .findFirst()
                .map(found -> found.field().entity() + "'s " + found.field().name() + " is " + found.first() + " "
                        + firstPlace + ", but " + found.second() + " " + secondPlace)
                .orElse("the world " + firstPlace + " has other things than " + secondPlace);
    }

    void requireZero(CheckKind invariant, Metric metric, String because) {
        require(
                invariant,
                result.metric(metric) == 0,
                () -> metric.key() + " is " + result.metric(metric) + ", though " + because);
    }

    @SuppressWarnings("unchecked") // Each list is kept under the class of its events.
    <T extends TraceEvent> List<T> events(Class<T> kind) {
        return (List<T>) eventsByKind.computeIfAbsent(
                kind, unused -> trace.stream().filter(kind::isInstance).toList());
    }

    List<TraceEvent> eventsAt(int node) {
        return eventsByNode.getOrDefault(node, List.of());
    }

    /** Tick 1 is at index 0. */
    List<TraceEvent.Frame> serverTicks() {
        return events(TraceEvent.Frame.class).stream()
                .filter(frame -> frame.node() == Node.SERVER)
                .toList();
    }

    /** The world before a server's first tick, which has no latecomer yet. */
    World serverOpening() {
        World world = start;
        for (int player = 1; player <= scenario.cast().size(); player++) {
            if (scenario.cast().get(player - 1).get(Settings.START_MS) > 0) {
                world = world.withPlayer(player, Player.ABSENT);
            }
        }
        return world;
    }

    /** The event of that kind which a node had at that moment. There must be one. */
    <T extends TraceEvent> T eventAt(Class<T> kind, int node, long micros) {
        return events(kind).stream()
                .filter(event -> event.node() == node && event.micros() == micros)
                .findFirst()
                .orElseThrow();
    }

    /** The inputs that each player gave. Player 1's are at index 0. */
    List<List<Integer>> inputs() {
        List<List<Integer>> inputs = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(start.playerCount())
                .toList();
        events(TraceEvent.InputGiven.class)
                .forEach(given -> inputs.get(given.node() - 1).add(given.buttons()));
        return inputs;
    }

    boolean hasCheat(Cheat... cheats) {
        return scenario.players().stream().anyMatch(player -> List.of(cheats).contains(player.get(Settings.CHEAT)));
    }
}
