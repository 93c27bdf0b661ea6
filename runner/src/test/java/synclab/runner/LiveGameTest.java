package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Real games between threads, on this test's own loopback sockets. */
@Timeout(120)
class LiveGameTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final String GAME = "ticks = 30\ntick_ms = 10\nworld.coins = 3\nnetwork.heartbeat_ms = 200";

    /** The outcome does not depend on timing, so a simulation says what it must be. */
    @ParameterizedTest
    @CsvSource({
        "engine=lockstep network.latency_ms=20 network.loss_percent=10",
        "engine=lockstep bots=3 network.transport=tcp network.codec=json",
        "engine=rollback lockstep.topology=host bots=3 network.transport=kcp network.hmac=true",
        "engine=statesync network.codec=protobuf network.deflate=true",
        "engine=statesync statesync.topology=listen world.units=500"
    })
    void everyProcessEndsWithThePositionsOfTheSimulation(String settings) throws Exception {
        Scenario scenario = Run.parse(GAME, settings.split(" ", -1));
        List<Result> results = play(scenario, game -> {});
        World simulated = Simulation.run(scenario).nodes().get(0).world();

        assertThat(results).allSatisfy(result -> {
            assertThat(result.checks()).hasSize(2).allMatch(Check::passed);
            assertThat(positions(result.nodes().get(0).world())).isEqualTo(positions(simulated));
        });
        assertThat(positions(simulated))
                .isNotEqualTo(positions(Opening.of(scenario).world()));
    }

    @ParameterizedTest
    @CsvSource({"lockstep, 1", "rollback, 2", "statesync, 1", "statesync, 2"})
    void aSpectatorInAnySeatSeesTheGameToItsEnd(String engine, int seat) throws Exception {
        List<String> players = new ArrayList<>(Collections.nCopies(2, "{bot = 'wander'}"));
        players.add(seat - 1, "{role = 'spectator'}");
        List<Result> results = play(Run.parse(GAME + "\nplayer = " + players, "engine=" + engine), game -> {});

        assertThat(results).allMatch(Result::passed);
        assertThat(results.stream()
                        .map(result -> positions(result.nodes().get(0).world()))
                        .distinct())
                .hasSize(1);
    }

    /** Each seat counts down for that long, or not at all, as a process with no window does. */
    @ParameterizedTest
    @CsvSource({"lockstep, 400, 0", "statesync, 400, 0", "statesync, 0, 400", "rollback, 400, 400"})
    void aCountdownInAnyProcessHoldsTheMatchForAll(String engine, int hostMillis, int guestMillis) throws Exception {
        Meeting host = Meeting.host(Run.parse(GAME, "engine=" + engine), ANY_PORT);
        Meeting guest = Meeting.join(host.address());
        host.countDownFrom(hostMillis);
        guest.countDownFrom(guestMillis);
        long startNanos = System.nanoTime();

        List<Result> results = play(
                List.of(host, guest),
                game -> {
                    if (game.hasStarted()) {
                        assertThat(System.nanoTime() - startNanos).isGreaterThanOrEqualTo(400_000_000);
                    }
                },
                null);

        assertThat(results).allSatisfy(result -> {
            assertThat(result.passed()).isTrue();
            assertThat(result.metric(Metric.STRANGER_PACKETS)).isZero();
            assertThat(result.metric(Metric.ILLEGAL_MOVES)).isZero();
        });
    }

    /** A guest sees only snapshots, and still finds the mismatch. No peer can see the packets that it waits for. */
    @ParameterizedTest
    @CsvSource({
        "engine=statesync world.speed_percent=70, speed_mismatch",
        "engine=statesync world.speed_percent=70 game=hockey, game_speed",
        "engine=lockstep lockstep.input_delay=0, slow_link not_arrived",
        "engine=lockstep lockstep.input_delay=0 lockstep.topology=host, slow_link not_arrived"
    })
    void eachProcessGivesTheCausesThatItCanKnow(String settings, String reasons) throws Exception {
        Queue<TraceEvent.Cause> causes = new ConcurrentLinkedQueue<>();
        String game = """
                ticks = 30
                tick_ms = 10
                network = {heartbeat_ms = 200, latency_ms = 5}
                player = [{inputs = "U*15 D*15"}, {inputs = "U*15 D*15"}]
                """;

        play(Run.parse(game, settings.split(" ", -1)), unused -> {}, event -> {
            if (event instanceof TraceEvent.Cause cause) {
                causes.add(cause);
            }
        });

        assertThat(causes).extracting(TraceEvent.Cause::node).contains(1, 2);
        assertThat(causes).extracting(TraceEvent.Cause::reason).isSubsetOf(reasons.split(" ", -1));
    }

    /** The puck is still moving at the end, and a client that predicts it is ahead of its last snapshot. */
    @ParameterizedTest
    @ValueSource(strings = {"lockstep", "rollback", "statesync"})
    void hockeyIsPlayedToItsEndWithWholeChords(String engine) throws Exception {
        Scenario scenario = Run.parse("""
                game = "hockey"
                ticks = 30
                tick_ms = 10
                statesync.predict = "world"
                player = [{inputs = "(UR)*30"}, {keys = "0:(DL)"}]
                """, "engine=" + engine);
        List<Position> start = positions(Opening.of(scenario).world());

        assertThat(play(scenario, game -> {})).allSatisfy(result -> {
            List<Position> end = positions(result.nodes().get(0).world());
            assertThat(result.checks()).hasSize(2).allMatch(Check::passed);
            assertThat(end.get(0))
                    .matches(at ->
                            at.x() > start.get(0).x() && at.y() < start.get(0).y());
            assertThat(end.get(1))
                    .matches(at ->
                            at.x() < start.get(1).x() && at.y() > start.get(1).y());
        });
    }

    @Test
    void aGuestWithoutTheHostsCodeIsRefusedAndTheHostWaitsOn() throws IOException {
        try (Meeting host = Meeting.host(walkers(), ANY_PORT)) {
            assertRefused(host, Meeting.join(host.address()), "Give its folder with --game");
            assertRefused(host, Meeting.join(host.address(), "pong", new Walkers(1, true)), "a game of walkers");
            assertRefused(host, Meeting.join(host.address(), "walkers", new Walkers(2, true)), "another version");
        }
    }

    @Test
    void aSnapshotThatTheGuestsGameCannotAssembleEndsTheGameWithTheReason() throws Exception {
        Meeting host = Meeting.host(walkers(), ANY_PORT);
        Meeting guest = Meeting.join(host.address(), "walkers", new Walkers(1, false));

        assertThat(play(List.of(host, guest), game -> {}, null))
                .extracting(result -> result.checks().get(0).detail())
                .satisfiesExactly(
                        atHost -> assertThat(atHost).startsWith("player2 left"),
                        atGuest -> assertThat(atGuest).contains("assemble()", "no such walker"));
    }

    /** A user's game, in versions that differ in the length of a step and in whether they can read a snapshot. */
    private record Walkers(int step, boolean assembles) implements Playable<List<Thing>> {
        private static final Kind WALKER = Kind.named("walker");

        @Override
        public List<Kind> kinds() {
            return List.of(WALKER);
        }

        @Override
        public List<Thing> start(int players, long seed) {
            return IntStream.rangeClosed(1, players)
                    .mapToObj(id -> WALKER.at(id, 0, 0))
                    .toList();
        }

        @Override
        public List<Thing> act(List<Thing> state, int player, int input) {
            return state.stream()
                    .map(one -> one.id() == player ? one.at(one.x() + step * Buttons.x(input), 0) : one)
                    .toList();
        }

        @Override
        public List<Thing> advance(List<Thing> state) {
            return state;
        }

        @Override
        public List<Thing> things(List<Thing> state) {
            return state;
        }

        @Override
        public List<Thing> assemble(List<Thing> things, List<Thing> start) {
            if (!assembles && things.stream().anyMatch(one -> one.x() != 0)) {
                throw new IllegalStateException("no such walker");
            }
            return things;
        }
    }

    private static Scenario walkers() {
        return Run.parse("ticks = 300\ntick_ms = 10\nengine = 'statesync'\nplayer = [{inputs = 'R'}, {}]")
                .with(Games.setting(), GameChoice.of("walkers", new Walkers(1, true)));
    }

    private static void assertRefused(Meeting host, Meeting guest, String reason) throws IOException {
        try (guest) {
            assertThatThrownBy(() -> {
                        while (guest.poll(null).isEmpty()) {
                            host.poll(null);
                        }
                    })
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining(reason);
        }
        assertThat(host.poll(null)).isEmpty();
        assertThat(host.guests()).isZero();
    }

    @Test
    void aSenderDoesNotCountItsOwnTamperedPacketsAsAccepted() throws Exception {
        assertThat(play(Run.parse(GAME, "network.hmac=true", "network.tamper_percent=50"), game -> {}))
                .allMatch(result -> result.passed() && result.metric(Metric.FORGERIES_ACCEPTED) == 0)
                .anyMatch(result -> result.metric(Metric.PACKETS_REFUSED) > 0);
    }

    @Test
    void aPlayerWhoLeavesSaysSoAndEndsTheGameForAll() throws Exception {
        List<Result> results = play(Run.parse(GAME, "ticks=100000", "bots=3"), game -> {
            if (game.seat() == 2 && game.result().metric(Metric.CALLS_RUN) > 0) {
                game.leave();
            }
        });

        assertThat(results)
                .extracting(result -> result.checks().get(0).detail().replaceAll(",.*", ""))
                .containsExactlyInAnyOrder("player2 left", "player2 left", "relay left");
    }

    /** Nothing crosses this link, so the handshake never ends and no goodbye of a connection's could arrive. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void leavingIsHeardEvenBeforeTheHandshake(int leaver) throws Exception {
        List<Result> results = play(Run.parse(GAME, "network.loss_percent=100"), game -> {
            if (game.seat() == leaver && game.result().metric(Metric.DURATION_MS) > 300) {
                game.leave();
            }
        });

        assertThat(results)
                .allSatisfy(
                        result -> assertThat(result.checks().get(0).detail()).startsWith("player" + leaver + " left"));
    }

    @Test
    void aGuestWhoLeavesTheLobbyFreesItsSeatAndAHostWhoDoesTellsItsGuests() throws IOException {
        Meeting host = Meeting.host(Run.parse(GAME, "bots=4"), ANY_PORT);
        try (Meeting staying = Meeting.join(host.address())) {
            try (host) {
                try (Meeting leaving = Meeting.join(host.address())) {
                    while (host.guests() < 2) {
                        for (Meeting meeting : List.of(staying, leaving, host)) {
                            meeting.poll(null);
                        }
                    }
                }
                host.poll(null);
                assertThat(host.guests()).isEqualTo(1);
            }

            assertThatThrownBy(() -> staying.poll(null)).hasMessageContaining("the host left");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            engine = "echo"                              | not a game
            bots = 1                                     | needs two players
            player = [{}, {start_ms = 5}]                | starts together
            player = [{}, {leave_ms = 5}]                | stays to the end
            channel = [{number = 9, mode = "unreliable"}] | must be reliable
            """)
    void aScenarioThatCannotBePlayedForRealIsRefused(String toml, String reason) {
        assertThatThrownBy(() -> Meeting.adapt(Run.parse(toml)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"ticks = 5, 0", "network.latency_ms = 100, 100", "network.preset = 'fibre', 8"})
    void latencyIsAddedOnlyIfAskedFor(String toml, int millis) {
        assertThat(Meeting.adapt(Run.parse(toml)).get(Settings.LATENCY_MS)).isEqualTo(millis);
    }

    private interface Player {
        void afterStep(LiveGame game) throws IOException;
    }

    private static List<Result> play(Scenario scenario, Player player) throws Exception {
        return play(scenario, player, null);
    }

    private static List<Result> play(Scenario scenario, Player player, @Nullable Consumer<TraceEvent> trace)
            throws Exception {
        List<Meeting> meetings = new ArrayList<>(List.of(Meeting.host(scenario, ANY_PORT)));
        while (meetings.size() < scenario.cast().size()) {
            meetings.add(Meeting.join(meetings.get(0).address()));
        }
        return play(meetings, player, trace);
    }

    private static List<Result> play(List<Meeting> meetings, Player player, @Nullable Consumer<TraceEvent> trace)
            throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Result> results = new ArrayList<>();
            for (Future<Result> result : threads.invokeAll(meetings.stream()
                    .<Callable<Result>>map(meeting -> () -> play(meeting, player, trace))
                    .toList())) {
                results.add(result.get());
            }
            return results;
        } finally {
            threads.shutdownNow();
        }
    }

    private static Result play(Meeting meeting, Player player, @Nullable Consumer<TraceEvent> trace)
            throws IOException {
        try (meeting) {
            Optional<LiveGame> begun = meeting.poll(trace);
            while (begun.isEmpty()) {
                begun = meeting.poll(trace);
            }
            while (!begun.get().isOver()) {
                begun.get().step();
                player.afterStep(begun.get());
            }
            return begun.get().result();
        }
    }

    private static List<Position> positions(World world) {
        return IntStream.rangeClosed(1, world.playerCount())
                .mapToObj(world::position)
                .toList();
    }
}
