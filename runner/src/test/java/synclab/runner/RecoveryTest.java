package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.internal.EventType;
import synclab.net.NetEvent;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.hunt.invariants.CheckedRun;
import synclab.runner.internal.recovery.RecoveryEvents;
import synclab.runner.scenario.Metric;

/**
 * Resyncs, joining from a snapshot and host migration. Every run here is also held to the hunter's invariants, which check
 * that each peer confirms each given input once, in its own frame, and gets the worlds of a game with no network.
 */
class RecoveryTest {
    private static final String THREE_PLAYERS = """
            engine = "lockstep"
            ticks = 90
            [[player]]
            inputs = "R*15 D*15 L*15 U*15 R*15 D*15"
            [[player]]
            inputs = "D*15 R*15 U*15 L*15 D*15 R*15"
            [[player]]
            inputs = "R*10 D*10 R*10 U*10 L*20 D*30"
            """;
    private static final String FOURTH_PLAYER = "[[player]]\nbot = 'roam'\n";
    /** The last player's machine runs frames 20 to 23 by other rules. */
    private static final String SLIP =
            "[[change]]\nat_ms = 1000\nspeed_percent = 50\n[[change]]\nat_ms = 1200\nspeed_percent = 100\n";

    private static final String RESYNC = "lockstep.recovery=resync";
    private static final String SNAPSHOT = "lockstep.join=snapshot";
    private static final String HOSTED = "lockstep.topology=host";
    private static final String MIGRATION = "lockstep.host_migration=true";

    static Stream<Arguments> gamesAndEngines() {
        return GameChoice.builtInNames().stream()
                .flatMap(game -> Stream.of("lockstep", "rollback").map(engine -> Arguments.of(game, engine)));
    }

    /** Player 2 comes late and takes over from player 1, while a spectator is fetching a state. */
    @ParameterizedTest
    @MethodSource("gamesAndEngines")
    void everyGameSurvivesAllThreeUnderLoss(String game, String engine) {
        String toml = """
                ticks = 120
                [[player]]
                bot = "roam"
                leave_ms = 5000
                [[player]]
                bot = "roam"
                start_ms = 500
                [[player]]
                role = "spectator"
                start_ms = 4900
                """;
        for (String codec : List.of("binary", "json", "protobuf")) {
            Run run = judged(
                    toml,
                    "game=" + game,
                    "engine=" + engine,
                    "seed=" + codec.length(),
                    "network.codec=" + codec,
                    "network.loss_percent=10",
                    "network.jitter_ms=30",
                    "lockstep.input_delay=5",
                    RESYNC,
                    SNAPSHOT,
                    HOSTED,
                    MIGRATION);

            assertThat(run.metric(Metric.MIGRATIONS)).isOne();
            assertThat(run.metric(Metric.UNPLAYED_INPUTS)).isZero();
            assertThat(run.inputs(2)).hasSize(120 - entryOf(run, 2));
        }
    }

    @ParameterizedTest
    @MethodSource("gamesAndEngines")
    void everyGameIsRepairedAndStaysSo(String game, String engine) {
        String toml = "ticks = 90\n[[player]]\ninputs = 'R*20 D*70'\n[[player]]\ninputs = 'U*15 L*15 D*60'\n" + SLIP;
        Run run = judged(toml, "game=" + game, "engine=" + engine, "network.loss_percent=10", RESYNC);

        assertThat(run.metric(Metric.RESYNCS)).isOne();
        assertThat(run.events(TraceEvent.HashCheck.class, 1))
                .filteredOn(check -> check.frame() > 70)
                .isNotEmpty()
                .allMatch(TraceEvent.HashCheck::matched);
    }

    @ParameterizedTest
    @CsvSource({"mesh, 1", "mesh, 7", "relay, 1", "relay, 7", "host, 1", "host, 7"})
    void oneDesyncCostsOneResyncAndIsStillDiagnosed(String topology, int hashEvery) {
        Run run = judged(
                THREE_PLAYERS + SLIP,
                RESYNC,
                "lockstep.topology=" + topology,
                "lockstep.hash_every=" + hashEvery,
                "lockstep.input_delay=4");

        assertThat(nodesWith(run, RecoveryEvents.RESYNC)).containsExactly(3);
        assertThat(run.metric(Metric.STALL_TICKS)).isZero();
        assertThat(run.result().diagnosis().orElseThrow().frame()).isEqualTo(20);
        assertThat(run.check("in_sync").detail()).startsWith("3 peers end in agreement, after 1 resync");
    }

    /** Between two players every vote ties, so a cheat in the first seat gets its way. */
    @ParameterizedTest
    @CsvSource({"mesh, 3, 1", "relay, 3, 1", "mesh, 2, 2", "relay, 2, 2"})
    void theMajorityWinsAndATieGoesToTheFirstPlayer(String topology, int players, int loser) {
        Run run = judged(
                "engine = 'lockstep'\nticks = 90\nbots = " + (players - 1)
                        + "\n[[player]]\nstart = [0, 0]\ninputs = 'R*45 D*45'\ncheat = 'teleport'\n",
                RESYNC,
                "lockstep.topology=" + topology);

        assertThat(nodesWith(run, RecoveryEvents.RESYNC)).isNotEmpty().containsOnly(loser);
    }

    /** The pauses are 0, 10, 20, 40, 80 and 160 frames, which leaves room for 7 repairs and the one at the end. */
    @Test
    void aFaultThatRecursIsRepairedLessAndLessOften() {
        Run run = judged(
                "engine = 'lockstep'\nticks = 400\nbots = 2\nbots_play = 'roam'\n[world]\nspeed_percent = 50\n",
                RESYNC);

        assertThat(run.metric(Metric.RESYNCS)).isBetween(5L, 8L);
    }

    @Test
    void aRunThatStopsBeforeTheRepairIsNotInSync() {
        Run run = Run.toml(THREE_PLAYERS + SLIP, RESYNC, "stop_ms=1200");

        assertThat(run.check("in_sync").passed()).isFalse();
    }

    @Test
    void aStateOfManyPacketsCrossesAThinLossyLink() {
        Run run = judged(
                THREE_PLAYERS + SLIP,
                RESYNC,
                "world.size=40",
                "world.units=600",
                "network.loss_percent=15",
                "network.bandwidth_kbps=48");

        assertThat(nodesWith(run, RecoveryEvents.RESYNC)).isNotEmpty().containsOnly(3);
        assertThat(run.events(TraceEvent.Packet.class, 1))
                .filteredOn(packet -> packet.bytes() > 500)
                .hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @CsvSource({"lockstep, mesh", "lockstep, relay", "lockstep, host", "rollback, mesh", "rollback, relay"})
    void twoJoinAtOnceAsAThirdLeavesAndNobodyWaits(String engine, String topology) {
        Run run = judged(
                THREE_PLAYERS + FOURTH_PLAYER,
                SNAPSHOT,
                "engine=" + engine,
                "lockstep.topology=" + topology,
                "lockstep.input_delay=4",
                "player.2.leave_ms=1500",
                "player.3.start_ms=1000",
                "player.4.start_ms=1000");

        assertThat(run.events(TraceEvent.Wait.class, 1)).noneMatch(TraceEvent.Wait::stall);
        for (int late : List.of(3, 4)) {
            assertThat(run.inputs(late)).isNotEmpty().hasSize(90 - entryOf(run, late));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesh", "relay", "host"})
    void aPlayerWhoComesAfterTheEndSeesTheResultAndGivesNoInput(String topology) {
        Run run = judged(THREE_PLAYERS, SNAPSHOT, "lockstep.topology=" + topology, "player.3.start_ms=20000");

        assertThat(run.inputs(3)).isEmpty();
        assertThat(run.result().nodes()).noneMatch(node -> node.world().has(3));
        assertThat(run.frames(3)).last().isEqualTo(run.result().nodes().get(0).world());
    }

    @Test
    void aLatecomerGetsAStateEvenIfEveryPlayerHasLeft() {
        Run run = judged(
                THREE_PLAYERS, SNAPSHOT, "player.1.leave_ms=500", "player.2.leave_ms=900", "player.3.start_ms=2000");

        assertThat(nodesWith(run, RecoveryEvents.STATE_RECEIVED)).containsExactly(3);
    }

    /** A request and its answer each cross two lossy links, so only about one try in six succeeds. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aLatecomerKeepsAskingUnderHeavyLoss(int seed) {
        Run run = judged(
                THREE_PLAYERS,
                SNAPSHOT,
                "seed=" + seed,
                "ticks=10",
                "lockstep.topology=relay",
                "network.loss_percent=35",
                "player.3.start_ms=100");

        // It asks in its first tick, at 150 ms, and then four times a second.
        long answeredMicros = firstOf(run, RecoveryEvents.STATE_RECEIVED);
        assertThat(run.events(TraceEvent.Packet.class, 3))
                .filteredOn(packet -> packet.micros() < answeredMicros)
                .hasSizeGreaterThanOrEqualTo((int) ((answeredMicros - 150_000) / 250_000));
    }

    /** A tick to ask and a round trip bring a state that is newer than the game it arrived at. */
    @Test
    void aSpectatorCatchesUpInOneRoundTrip() {
        Run run = Run.builtIn("late-spectator", SNAPSHOT);

        assertThat(run.metric(Metric.CATCH_UP_FRAMES)).isZero();
        assertThat(run.metric(Metric.CATCH_UP_MS)).isEqualTo(50 + 200);
    }

    /** Player 2 hosts only if it leaves in a later frame than player 1. */
    @ParameterizedTest
    @CsvSource({"lockstep, 2000, 1", "lockstep, 2050, 2", "rollback, 2000, 1", "rollback, 2050, 2"})
    void theHostAndItsSuccessorLeaveAtOnce(String engine, int secondLeavesMillis, int migrations) {
        String game = THREE_PLAYERS + FOURTH_PLAYER;
        String[] settings = {
            HOSTED,
            MIGRATION,
            "engine=" + engine,
            "lockstep.input_delay=4",
            "player.1.leave_ms=2000",
            "player.2.leave_ms=" + secondLeavesMillis
        };
        assertThat(judged(game, settings).metric(Metric.MIGRATIONS)).isEqualTo(migrations);

        for (int seed = 1; seed <= 4; seed++) {
            Run lossy = judged("seed = " + seed + "\n" + game + "[network]\nloss_percent = 25\n", settings);
            assertThat(lossy.metric(Metric.MIGRATIONS)).isPositive();
            assertThat(lossy.inputs(4)).hasSize(90);
        }
    }

    /** Player 3 is outvoted at 1,200 ms, and asks the host. */
    @ParameterizedTest
    @ValueSource(ints = {1000, 1100, 1200, 1300})
    void theHostLeavesInMidResync(int leavesMillis) {
        Run run = judged(
                THREE_PLAYERS + SLIP,
                HOSTED,
                MIGRATION,
                RESYNC,
                "lockstep.input_delay=4",
                "world.size=40",
                "world.units=400",
                "player.1.leave_ms=" + leavesMillis);

        assertThat(run.metric(Metric.MIGRATIONS)).isOne();
        assertThat(nodesWith(run, RecoveryEvents.RESYNC)).containsExactly(3);
    }

    @Test
    void theLinkToANewHostIsMadeOnlyWhenNeededAndStartsWithAHandshake() {
        Run unneeded = Run.builtIn("host-migration", "player.1.leave_ms=999999");
        Run needed = Run.builtIn("host-migration");

        assertThat(unneeded.result().digest())
                .isEqualTo(Run.builtIn("host-migration", "player.1.leave_ms=999999", "lockstep.host_migration=false")
                        .result()
                        .digest());
        assertThat(needed.events(TraceEvent.Net.class, 3))
                .filteredOn(net -> net.event() instanceof NetEvent.Connected)
                .singleElement()
                .matches(net -> net.event().peer() == 2 && net.micros() > 3_000_000);
        assertThat(needed.events(TraceEvent.Cause.class, 3))
                .isNotEmpty()
                .allMatch(cause -> cause.reason().equals("host_changing"));
    }

    @Test
    void migrationBehindANatIsRefused() {
        assertThatThrownBy(() -> Run.builtIn("host-migration", "network.model=access", "player.2.nat=cone"))
                .hasMessageContaining("to a new host is not simulated");
    }

    /** Runs a scenario that must pass its own checks and every invariant. */
    private static Run judged(String toml, String... settings) {
        Run run = Run.toml(toml, settings);
        assertThat(run.failures()).isEmpty();
        assertThat(new CheckedRun(run.scenario(), run.result(), run.trace(), true).firstBroken())
                .isEmpty();
        return run;
    }

    private static List<Integer> nodesWith(Run run, EventType type) {
        return run.trace().stream()
                .filter(event -> RecoveryEvents.is(type, event))
                .map(TraceEvent::node)
                .toList();
    }

    private static long firstOf(Run run, EventType type) {
        return run.trace().stream()
                .filter(event -> RecoveryEvents.is(type, event))
                .findFirst()
                .orElseThrow()
                .micros();
    }

    private static int entryOf(Run run, int player) {
        return run.events(TraceEvent.Named.class, player).stream()
                .filter(event -> RecoveryEvents.is(RecoveryEvents.JOINED, event))
                .mapToInt(event -> RecoveryEvents.field(event, "frame"))
                .findFirst()
                .orElseThrow();
    }
}
