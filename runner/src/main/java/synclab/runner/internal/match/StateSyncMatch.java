package synclab.runner.internal.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.LongQueue;
import synclab.runner.Cells;
import synclab.runner.Check;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.measure.ClientLog;
import synclab.runner.internal.measure.NodeLog;
import synclab.runner.internal.measure.ServerLog;
import synclab.runner.internal.screens.Screens;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;
import synclab.statesync.StateSyncParts;
import synclab.statesync.StateSyncSetup;
import synclab.statesync.internal.PredictionScope;

/** A server and its clients. {@code speed_percent} applies to the server. */
final class StateSyncMatch implements Match {
    /** Longer than a snapshot can spend on a link and then in a slow client's buffers. */
    private static final int HISTORY_MS = 60_000;

    private final ServerLog server;
    private final Screens screens;
    private final List<ClientLog> clients = new ArrayList<>();
    private final boolean listen;
    private final boolean prediction;
    private final boolean predictsWorld;
    private final int tolerance;
    private final int interestRadius;
    /** By server tick, how many inputs of all players its snapshot covers. */
    private final LongQueue coveredByTick;

    /** Empty in the grid game, which comes to rest, so that screens can be compared with the server's present. */
    private final Optional<ThingAgreement> things;

    StateSyncMatch(Scenario scenario, Testbed testbed, StateSyncParts parts) {
        screens = testbed.screens();
        listen = scenario.get(Settings.SERVER_TOPOLOGY) == ServerTopology.LISTEN;
        prediction = scenario.get(Settings.PREDICTION);
        predictsWorld = scenario.get(Settings.named("statesync.predict")) == PredictionScope.WORLD;
        tolerance = Math.max(scenario.get(Settings.THRESHOLD), scenario.get(Settings.QUANTUM) - 1);
        interestRadius = scenario.get(Settings.INTEREST_RADIUS) * Position.CELL;
        coveredByTick = new LongQueue((int) testbed.tick().ticksIn(1000L * HISTORY_MS));

        things = testbed.isGrid()
                ? Optional.empty()
                : Optional.of(new ThingAgreement(
                        (int) testbed.tick().ticksIn(1000L * HISTORY_MS), tolerance, interestRadius));
        StateSyncSetup setup = setupOf(scenario, testbed);
        int rewindMillis = scenario.get(Settings.LAG_COMPENSATION) ? scenario.get(Settings.MAX_REWIND_MS) : 0;
        Node hub = setup.server(
                testbed.mismatchedRules(),
                scenario.get(Settings.INPUT_BUFFER),
                (int) testbed.tick().ticksIn(1000L * rewindMillis),
                testbed.startsMicros(),
                parts);
        server = new ServerLog(
                setup.opening(),
                testbed.journal(),
                testbed.mismatchedRules(),
                testbed.startsMicros(),
                testbed.tick(),
                listen);
        if (!listen) {
            testbed.attach(Node.SERVER, hub, server);
        }
        for (int player = 1; player <= testbed.start().playerCount(); player++) {
            Node client = setup.client(testbed.seat(player), clientOptionsOf(scenario), parts);
            ClientLog log = new ClientLog(
                    player, setup.opening(), testbed.inputCountOf(player), testbed.journal(), screens.of(player));
            testbed.attach(
                    player,
                    listen && player == HostingPlayer.ADDRESS ? new HostingPlayer(hub, server, client) : client,
                    log);
            clients.add(log);
        }
    }

    private StateSyncSetup setupOf(Scenario scenario, Testbed testbed) {
        return new StateSyncSetup(
                testbed.start(),
                IntStream.rangeClosed(1, scenario.cast().size())
                        .filter(player -> scenario.cast().get(player - 1).get(Settings.START_MS) > 0)
                        .boxed()
                        .toList(),
                scenario.get(Settings.TICKS),
                testbed.tick().longestMicros(),
                listen,
                scenario.get(Settings.AUTHORITY),
                new StateSyncSetup.SnapshotOptions(
                        scenario.get(Settings.SNAPSHOT_EVERY),
                        scenario.get(Settings.DELTA),
                        scenario.get(Settings.QUANTUM),
                        scenario.get(Settings.INTEREST_RADIUS)),
                testbed.wiring().codec());
    }

    private StateSyncSetup.ClientOptions clientOptionsOf(Scenario scenario) {
        return new StateSyncSetup.ClientOptions(
                prediction ? Optional.of(scenario.get(Settings.RECONCILIATION)) : Optional.empty(),
                scenario.get(Settings.THRESHOLD),
                scenario.get(Settings.SMOOTHING_PERCENT),
                1000L * scenario.get(Settings.INTERPOLATION_MS),
                1000L * scenario.get(Settings.EXTRAPOLATION_MS));
    }

    @Override
    public List<NodeLog> nodes() {
        return Stream.<NodeLog>concat(Stream.of(server), clients.stream()).toList();
    }

    @Override
    public List<ClientLog> seats() {
        return clients;
    }

    @Override
    public Standing standing() {
        if (coveredByTick.last() < server.frame()) {
            coveredByTick.push(server.appliedInAll());
            if (things.isPresent()) {
                things.get()
                        .serverTicked(
                                server.world(),
                                staying().mapToInt(ClientLog::newestTick).min().orElse(server.frame()));
            }
            screens.serverTicked(server.frame(), server.world(), server::applied);
        }
        long progress = server.appliedInAll();
        boolean settled = true;
        for (ClientLog client : clients) {
            long othersShown = coveredByTick.holds(client.shownTick())
                    ? Math.max(client.othersShown(), coveredByTick.get(client.shownTick()) - client.shownAck())
                    : client.othersShown();
            client.showing(prediction ? client.inputsGiven() : client.ack(), othersShown);
            client.measureScreen();
            progress += client.ack() + Math.min(client.basisTick(), server.lastChange());
            settled &= isSettled(client);
        }
        return new Standing(progress, server.frame(), settled);
    }

    /** Whether the server has nothing more to apply for this client, and the client draws the outcome. */
    private boolean isSettled(ClientLog client) {
        boolean over = listen
                && server.applied(HostingPlayer.ADDRESS) > 0
                && !server.world().has(HostingPlayer.ADDRESS);
        if (client.hasLeft()) {
            return over || server.applied(client.address()) >= client.inputsGiven();
        }
        return (over || client.ack() == client.inputCount()) && client.basisTick() >= Math.max(1, server.lastChange());
    }

    @Override
    public int momentShownTo(int seat) {
        return clients.get(seat - 1).shownTick();
    }

    @Override
    public int inputsPlayed(int player) {
        return server.applied(player);
    }

    @Override
    public World truth() {
        return server.world();
    }

    @Override
    public String holdUp() {
        return clients.stream()
                .filter(client -> !isSettled(client))
                .min(Comparator.comparingInt((ClientLog client) -> client.ack() - client.inputCount())
                        .thenComparingInt(client -> client.basisTick()))
                .map(client -> "the newest snapshot at " + client.name() + " covers " + client.ack() + " of its "
                        + client.inputCount() + " inputs, and " + client.othersShown() + " of the others'")
                .orElse("the game has not begun");
    }

    @Override
    public int indivisibleBytes(int seat) {
        return server.lastSnapshotBytes(seat);
    }

    @Override
    public Check agreement() {
        if (things.isPresent()) {
            return staying()
                    .flatMap(client -> disagreementOf(client).stream())
                    .findFirst()
                    .map(found -> CheckKind.CONVERGED.check(false, found))
                    .orElse(CheckKind.CONVERGED.check(
                            true,
                            "every client ends with the server's things, and its own player within "
                                    + Cells.format(tolerance) + " cells"));
        }
        return unconverged()
                .max(Comparator.comparingInt(this::errorOf))
                .map(worst -> CheckKind.CONVERGED.check(
                        false,
                        errorOf(worst) == Integer.MAX_VALUE
                                ? worst.name() + " and the server end with different players in view"
                                : worst.name() + " ends " + Cells.format(errorOf(worst)) + " cells from the server"))
                .orElse(CheckKind.CONVERGED.check(
                        true, "every client ends within " + Cells.format(tolerance) + " cells of the server"));
    }

    /** In mid-game every screen is ahead of the server or behind it, so only an error that was left standing counts. */
    @Override
    public Check agreementSoFar() {
        return leftUncorrected()
                .max(Comparator.comparingInt(ClientLog::uncorrectedError))
                .map(worst -> CheckKind.CONVERGED.check(
                        false,
                        worst.name() + " has not corrected an error of " + Cells.format(worst.uncorrectedError())
                                + " cells"))
                .orElse(CheckKind.CONVERGED.check(true, "no client has left a wrong prediction uncorrected"));
    }

    @Override
    public Metric agreementMetric() {
        return Metric.UNCONVERGED;
    }

    @Override
    public void addMetrics(Map<Metric, Long> metrics) {
        metrics.put(Metric.UNCONVERGED, unconverged().count());
    }

    @Override
    public void addMetricsSoFar(Map<Metric, Long> metrics) {
        metrics.put(Metric.UNCONVERGED, leftUncorrected().count());
    }

    private Stream<ClientLog> leftUncorrected() {
        return staying().filter(client -> client.uncorrectedError() > tolerance);
    }

    private Stream<ClientLog> unconverged() {
        return staying()
                .filter(client ->
                        things.isPresent() ? disagreementOf(client).isPresent() : errorOf(client) > tolerance);
    }

    private Stream<ClientLog> staying() {
        return clients.stream().filter(client -> !client.hasLeft());
    }

    private Optional<String> disagreementOf(ClientLog client) {
        return things.orElseThrow()
                .disagreement(client)
                .or(() -> Optional.of(client.uncorrectedError())
                        .filter(error -> error > tolerance)
                        .map(error -> client.name() + " ends " + Cells.format(error) + " cells from the server"));
    }

    /**
     * How far the most misplaced player on this client's screen is from the server's position. A screen that predicts the
     * world may end on a guess at the others' future, so there they are taken from its newest snapshot.
     */
    private int errorOf(ClientLog client) {
        World shown = predictsWorld
                ? client.newest().withPlayer(client.address(), client.world().player(client.address()))
                : client.world();
        return IntStream.rangeClosed(1, clients.size())
                .filter(player -> shown.has(player) || isInView(player, client))
                .map(player -> server.world().has(player) && shown.has(player)
                        ? shown.position(player).distanceTo(server.world().position(player))
                        : Integer.MAX_VALUE)
                .max()
                .orElse(0);
    }

    private boolean isInView(int player, ClientLog client) {
        World truth = server.world();
        if (interestRadius == 0 || client.inputCount() == 0) {
            return truth.has(player);
        }
        return truth.has(player)
                && truth.has(client.address())
                && truth.position(player).distanceTo(truth.position(client.address())) <= interestRadius;
    }
}
