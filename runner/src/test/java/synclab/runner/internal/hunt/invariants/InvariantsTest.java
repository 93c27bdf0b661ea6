package synclab.runner.internal.hunt.invariants;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Correction;
import synclab.core.Drawing;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Seat;
import synclab.core.Shot;
import synclab.core.game.Thing;
import synclab.core.internal.engine.Things;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepParts;
import synclab.net.Fate;
import synclab.net.NetEvent;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.explore.Judge;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** Each invariant can fail: a healthy run is doctored in one place, and that invariant must notice. */
class InvariantsTest {
    private static final String GAME = """
            ticks = 12
            [[player]]
            start = [1, 1]
            inputs = "R*12"
            [[player]]
            start = [5, 5]
            inputs = "D*6 L*6"
            [network]
            hmac = true
            [[call]]
            procedure = "chat"
            """;

    private static final String HOCKEY = """
            engine = "statesync"
            game = "hockey"
            ticks = 12
            player = [{inputs = "R*12"}, {inputs = "D*12"}]
            """;

    private final List<TraceEvent> trace = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "lockstep, HITS, 1, metrics_add_up",
        "lockstep, LINKS, -1, metrics_add_up",
        "lockstep, FORGERIES_ACCEPTED, 1, no_forgery",
        "lockstep, DESYNCS, 1, no_false_desync",
        "lockstep, FIRST_DESYNC_FRAME, 4, desync_diagnosed",
        "rollback, MAX_ROLLBACK, 9, rollback_bounded",
        "statesync, ILLEGAL_MOVES, 1, no_illegal_move",
        "statesync, REJECTED_INPUTS, 1, honest_inputs_taken",
        "statesync, CORRECTIONS, 1, no_needless_correction"
    })
    void aWrongMetricIsNoticed(String engine, Metric metric, long value, String invariant) {
        Result healthy = run(engine);
        Map<Metric, Long> metrics = new EnumMap<>(healthy.metrics());
        metrics.put(metric, value);

        assertThat(broken(new Result(
                        "", healthy.engine(), 1, 0, metrics, healthy.checks(), healthy.nodes(), healthy.diagnosis())))
                .contains(invariant);
    }

    @ParameterizedTest
    @CsvSource({
        "lockstep, InputGiven, inputs_in_order",
        "lockstep, Confirmed, same_as_offline",
        "lockstep, Net, calls_run_once",
        "statesync, Snapshot, snapshots_in_order"
    })
    void anEventThatHappensTwiceIsNoticed(String engine, String kind, String invariant) {
        Result result = run(engine);
        trace.add(trace.stream()
                .filter(event -> event.getClass().getSimpleName().equals(kind))
                .findFirst()
                .orElseThrow());

        assertThat(broken(result)).contains(invariant);
    }

    @ParameterizedTest
    @CsvSource({"lockstep", "rollback", "statesync"})
    void anInputThatHadNoEffectIsNoticed(String engine) {
        Result result = run(engine);
        trace.replaceAll(event -> event instanceof TraceEvent.InputGiven given && given.number() == 5
                ? new TraceEvent.InputGiven(given.micros(), given.node(), 5, Input.UP)
                : event);

        assertThat(broken(result)).contains("same_as_offline");
    }

    @Test
    void peersThatEndApartDespiteAResyncAreNoticed() {
        Scenario scenario = Scenarios.builtIn("resync");
        Result healthy = runHealthy(scenario);
        List<Result.NodeState> nodes = new ArrayList<>(healthy.nodes());
        nodes.set(2, new Result.NodeState(3, nodes.get(2).world().afterDraw()));

        assertThat(broken(
                        scenario,
                        new Result(
                                "",
                                healthy.engine(),
                                1,
                                0,
                                healthy.metrics(),
                                healthy.checks(),
                                nodes,
                                healthy.diagnosis())))
                .contains("resync_ends_desync");
    }

    @Test
    void aSnapshotOfAnotherWorldIsNoticed() {
        Result result = run("statesync");
        trace.replaceAll(event -> event instanceof TraceEvent.Snapshot seen && seen.tick() == 5
                ? new TraceEvent.Snapshot(
                        seen.micros(), seen.node(), 5, seen.ack(), seen.world().withPosition(1, new Position(7, 7)))
                : event);

        assertThat(broken(result)).contains("snapshots_true");
    }

    @Test
    void aPacketThatIsTooLargeOrUnreadableIsNoticed() {
        Result result = run("lockstep");
        trace.add(new TraceEvent.Net(0, 1, new NetEvent.Rejected(2, NetEvent.Flaw.MALFORMED)));
        assertThat(broken(result)).contains("packets_parse");

        trace.add(new TraceEvent.Packet(0, 1, 2, 1501, List.of(), 0, Optional.empty(), Fate.LOST));
        assertThat(broken(result)).contains("packets_fit");
    }

    @Test
    void aCrashAndARunThatCannotBeRepeatedAreNoticed() {
        Scenario scenario = scenario("lockstep").with(Settings.SEED, 16L);
        Parts crashing = new Parts() {
            @Override
            public LockstepParts lockstep(Scenario unused) {
                throw new IllegalStateException("broken");
            }
        };
        Iterator<Integer> limits = List.of(Integer.MAX_VALUE, 0).iterator();
        Parts fickle = new Parts() {
            @Override
            public LockstepParts lockstep(Scenario unused) {
                int limit = limits.next();
                return new LockstepParts() {
                    @Override
                    public Game game(Seat seat, Game usual) {
                        return (world, inputs, frame, now) ->
                                frame > limit ? world : usual.step(world, inputs, frame, now);
                    }
                };
            }
        };

        assertThat(new Judge(crashing).judge(scenario).failure())
                .map(Check::name)
                .contains("no_crash");
        assertThat(new Judge(fickle).judge(scenario).failure()).map(Check::name).contains("repeatable");
    }

    /** The tap falls between inputs 2 and 3, so it belongs to input 3. */
    @ParameterizedTest
    @CsvSource({"3, STAY", "4, FIRE", "3, LEFT"})
    void aTapThatIsLostDoubledOrChangedIsNoticed(int number, Input input) {
        Scenario scenario = parse("engine = 'statesync'\nticks = 6\nplayer = [{keys = '110:F 130:S'}]");
        Result result = runHealthy(scenario);
        trace.replaceAll(event -> event instanceof TraceEvent.InputGiven given && given.number() == number
                ? new TraceEvent.InputGiven(given.micros(), given.node(), number, input)
                : event);

        assertThat(broken(scenario, result)).contains("one_press_one_action");
    }

    @Test
    void aLatecomerOnTopOfSomeoneIsNoticed() {
        Scenario scenario = parse("""
                engine = "statesync"
                ticks = 12
                world.collisions = true
                player = [{start = [1, 1]}, {start = [1, 1], start_ms = 100}]
                """);
        Result result = runHealthy(scenario);
        trace.removeIf(TraceEvent.Snapshot.class::isInstance);
        trace.replaceAll(event ->
                event instanceof TraceEvent.Frame frame && frame.world().has(2)
                        ? new TraceEvent.Frame(
                                frame.micros(),
                                frame.node(),
                                frame.frame(),
                                frame.world().withPosition(2, Position.ofCell(1, 1)))
                        : event);

        assertThat(broken(scenario, result)).contains("latecomers_stand_clear");
    }

    @Test
    void aCompensatedShotThatMissesIsNoticed() {
        Scenario scenario = parse("""
                engine = "statesync"
                ticks = 12
                player = [{start = [1, 1], bot = "sniper"}, {start = [5, 1]}]
                statesync.lag_compensation = true
                """);
        Result result = runHealthy(scenario);
        trace.replaceAll(event -> event instanceof TraceEvent.ShotJudged judged
                ? new TraceEvent.ShotJudged(judged.micros(), judged.node(), missed(judged.shot()))
                : event);

        assertThat(broken(scenario, result)).contains("aimed_shots_hit");
    }

    @Test
    void aCompensatedShotThatIsJudgedInThePresentIsNoticed() {
        Scenario scenario = parse("""
                engine = "statesync"
                game = "arena"
                ticks = 12
                player = [{inputs = "S*6 F"}, {inputs = "D*12"}]
                statesync.lag_compensation = true
                """);
        Result result = runHealthy(scenario);
        trace.replaceAll(event -> event instanceof TraceEvent.ShotJudged judged
                ? new TraceEvent.ShotJudged(
                        judged.micros(),
                        judged.node(),
                        new Shot(
                                1,
                                7,
                                false,
                                judged.shot().actual(),
                                judged.shot().actual()))
                : event);

        assertThat(broken(scenario, result)).contains("aimed_shots_hit");
    }

    @Test
    void lagOrAFullInputBufferThatOutlivesItsCauseIsNoticed() {
        Scenario scenario = parse("""
                engine = "statesync"
                ticks = 240
                tick_ms = 100
                network.latency_ms = 1000
                change = [{at_ms = 1000, latency_ms = 50}]
                statesync.input_buffer = 2
                """);
        Result result = runHealthy(scenario);

        trace.replaceAll(event -> event instanceof TraceEvent.Drew drew
                ? new TraceEvent.Drew(drew.micros() + 500_000, drew.node(), drew.drawing())
                : event);
        assertThat(broken(scenario, result)).contains("lag_recovers");

        trace.replaceAll(event -> event instanceof TraceEvent.InputsHeld held
                ? new TraceEvent.InputsHeld(held.micros(), held.node(), held.player(), 10, false)
                : event);
        assertThat(broken(scenario, result)).contains("input_buffer_drains");
    }

    @Test
    void aServerWorldThatItsInputsDoNotLeadToIsNoticedWithItsFrameThingAndField() {
        Scenario scenario = parse(HOCKEY);
        Result result = runHealthy(scenario);
        trace.replaceAll(event -> event instanceof TraceEvent.InputGiven given && given.node() == 2
                ? new TraceEvent.InputGiven(given.micros(), 2, given.number(), Input.STAY)
                : event);

        assertThat(detail(scenario, result)).matches("in frame \\d+, paddle2's y is .*");
    }

    @Test
    void aSecretInASnapshotIsNoticed() {
        Result result = run("statesync");
        trace.replaceAll(event -> event instanceof TraceEvent.Snapshot seen
                ? new TraceEvent.Snapshot(
                        seen.micros(),
                        seen.node(),
                        seen.tick(),
                        seen.ack(),
                        seen.world().afterDraw())
                : event);

        assertThat(broken(result)).contains("secrets_kept");
    }

    @Test
    void aCorrectionOfAPaddleThatNothingTouchedIsNoticed() {
        Scenario scenario = parse(HOCKEY);
        Result result = runHealthy(scenario);
        Position place = new Position(0, 0);
        trace.add(new TraceEvent.Corrected(0, 1, new Correction(12, place, place, 0, place, place)));

        assertThat(broken(scenario, result)).contains("no_needless_correction");
    }

    @Test
    void anOwnRespawnThatIsSmoothedIsNoticed() {
        Scenario scenario = parse("""
                engine = "statesync"
                game = "arena"
                ticks = 100
                player = [{bot = "chase"}, {}]
                game_settings = {layout = 2, start_health = 1}
                """);
        Result result = runHealthy(scenario);
        trace.replaceAll(event -> event instanceof TraceEvent.Drew drew
                ? new TraceEvent.Drew(
                        drew.micros(),
                        drew.node(),
                        new Drawing(drew.drawing().basisTick(), 0, 0, false, new Position(7, 7), 0))
                : event);

        assertThat(broken(scenario, result)).contains("jumps_not_blended");
    }

    @ParameterizedTest
    @CsvSource({"lockstep", "rollback", "statesync"})
    void anEffectThatIsRepeatedLeftOpenOrNeverShownIsNoticed(String engine) {
        Scenario scenario =
                parse("game = 'arena'\nticks = 6\nplayer = [{inputs = 'F'}, {}]\nengine = '" + engine + "'");
        Result result = runHealthy(scenario);
        List<TraceEvent> shownAndConfirmed = trace.stream()
                .filter(event -> event instanceof TraceEvent.Named named
                        && named.node() == 2
                        && named.name().startsWith("effect_"))
                .toList();

        trace.addAll(shownAndConfirmed);
        assertThat(detail(scenario, result)).endsWith("is confirmed 2 times, and happened 1 times");

        trace.remove(trace.size() - 1);
        assertThat(detail(scenario, result)).endsWith("ends neither confirmed nor taken back");

        trace.removeAll(shownAndConfirmed);
        assertThat(detail(scenario, result)).endsWith("is drawn, but was never shown or is taken back");
    }

    /** A client that predicts no spawns draws the server's copy, so its trace needs only to claim a hand-over. */
    @Test
    void theServersCopyOfAPredictedSpawnIsNoticed() {
        Scenario scenario = parse("""
                engine = "statesync"
                game = "arena"
                ticks = 60
                player = [{inputs = "J"}, {}]
                statesync.interpolation_ms = 200
                """);
        Result result = runHealthy(scenario);
        Thing rocket = trace.stream()
                .flatMap(event ->
                        event instanceof TraceEvent.Snapshot seen ? Things.of(seen.world()).stream() : Stream.empty())
                .filter(thing -> Things.isSpawn(thing.kind()))
                .findFirst()
                .orElseThrow();
        trace.add(0, new TraceEvent.Named(0, 1, "spawn_handed_over", Map.of("thing", (long) rocket.id())));

        assertThat(broken(scenario, result)).contains("spawns_drawn_once");
    }

    /** Player 2 expects player 1 to block it, but player 1 moves first. At its rounded place it would block nobody. */
    @Test
    void aCorrectionForAMoveThatTheExactOpeningBlockedIsNeeded() {
        Scenario scenario = parse("""
                engine = "statesync"
                ticks = 1
                world.collisions = true
                player = [{start = [1, 1], inputs = "U"}, {start = [1, 2], inputs = "U"}]
                statesync.quantum = 700
                """);

        assertThat(runHealthy(scenario).metric(Metric.CORRECTIONS)).isEqualTo(1);
    }

    @Test
    void aRunInWhichNothingWasPlayedIsNoticed() {
        Scenario scenario = parse(HOCKEY);
        Result result = runHealthy(scenario);
        trace.clear();

        assertThat(broken(scenario, result)).contains("something_happened");
    }

    private static Shot missed(Shot shot) {
        return new Shot(shot.shooter(), shot.number(), false, shot.judged(), shot.actual());
    }

    private Result run(String engine) {
        return runHealthy(scenario(engine));
    }

    private Result runHealthy(Scenario scenario) {
        Result result = new Simulation(scenario, trace::add).finish();
        assertThat(broken(scenario, result)).isEmpty();
        return result;
    }

    private Optional<String> broken(Result result) {
        return broken(scenario(result.engine().key()), result);
    }

    private static Scenario parse(String toml) {
        return Scenarios.parse("game", toml, List.of());
    }

    private Optional<String> broken(Scenario scenario, Result result) {
        return new CheckedRun(scenario, result, trace, true).firstBroken().map(Check::name);
    }

    private String detail(Scenario scenario, Result result) {
        return new CheckedRun(scenario, result, trace, true)
                .firstBroken()
                .orElseThrow()
                .detail();
    }

    private static Scenario scenario(String engine) {
        return Scenarios.parse("game", GAME, List.of(Assignment.ofSet("engine=" + engine)));
    }
}
