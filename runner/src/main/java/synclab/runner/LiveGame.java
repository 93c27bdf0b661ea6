package synclab.runner;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import synclab.core.Controller;
import synclab.core.Hash;
import synclab.core.internal.engine.GameFault;
import synclab.net.Call;
import synclab.net.Machine;
import synclab.net.NetEvent;
import synclab.net.NetParts;
import synclab.net.Procedure;
import synclab.net.VirtualTime;
import synclab.net.socket.Bridge;
import synclab.net.socket.Lobby;
import synclab.net.socket.UdpPort;
import synclab.runner.internal.causes.Causes;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.match.LiveSite;
import synclab.runner.internal.match.Match;
import synclab.runner.internal.measure.ClientLog;
import synclab.runner.internal.measure.Journal;
import synclab.runner.internal.measure.Lags;
import synclab.runner.internal.measure.NodeLog;
import synclab.runner.internal.measure.PeerLog;
import synclab.runner.internal.notes.OverlappingStarts;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.internal.stuck.Patience;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * One process's share of a real game: the same engines, transports and links as in a {@link Simulation}, on
 * the real clock. It knows only what reached it, so its trace and result are about its own machines alone.
 */
public final class LiveGame {
    private static final long CONNECT_MICROS = 15_000_000;

    private final Scenario scenario;
    private final Lobby lobby;
    private final UdpPort port;
    private final VirtualTime time = new VirtualTime();
    private final Journal journal;
    private final LiveSite site;
    private final Testbed testbed;
    private final Match match;
    private final NodeLog own;
    private final Lags lags;
    private final Machine gateway;
    private final Bridge bridge;
    private final Set<Procedure> called = EnumSet.noneOf(Procedure.class);
    private long progress;
    private long progressMicros;
    private @Nullable Check outcome;
    private @Nullable GameFault fault;

    LiveGame(Scenario scenario, Lobby lobby, UdpPort port, @Nullable Consumer<TraceEvent> trace) {
        this.scenario = scenario;
        this.lobby = lobby;
        this.port = port;
        this.journal = new Journal(time, trace);
        this.site = new LiveSite(scenario, lobby);
        this.testbed = new Testbed(scenario, time, journal, site, NetParts.STANDARD);
        journal.explainWith(() -> Causes.of(scenario, testbed, site));
        this.match = Match.of(scenario, testbed, Parts.STANDARD);
        this.own = match.seats().get(lobby.seat() - 1);
        this.lags = new Lags(match.seats(), testbed.startsMicros());
        this.gateway = testbed.wiring().machine(site.gateway());
        this.bridge = new Bridge(lobby, time);
        for (Lobby.Remote remote : lobby.remotes()) {
            int address = site.addressOf(remote);
            testbed.wiring().network().plug(address, bridge.receiverFor(address, remote.address()));
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    /** The number of this process's player. */
    public int seat() {
        return own.address();
    }

    /** Lets this controller, such as the keyboard, drive this process's player in place of the scenario's inputs. */
    public void steer(Controller controller) {
        testbed.steer(own.address(), controller);
    }

    /** Sends a line of chat to everyone. */
    public void say(String text) {
        call(own.address(), Procedure.CHAT, 0, text);
    }

    /** Whether everyone has connected, and the word to start has reached this process. */
    public boolean hasStarted() {
        return site.hasStarted();
    }

    /** Whether the game has ended, and its goodbyes have gone out. */
    public boolean isOver() {
        return outcome != null;
    }

    /** Waits for the next thing to happen, for at most 50 ms, and runs it. A fault in the game's code ends the game. */
    public void step() throws IOException {
        try {
            runNext();
        } catch (GameFault thrown) {
            stopFor(thrown);
        }
    }

    /** What the game's code did wrong on this machine, if that ended the game. */
    public Optional<String> fault() {
        return Optional.ofNullable(fault).map(GameFault::getMessage);
    }

    /** Another tick would run the same code again, so the goodbye goes straight to the socket. */
    private void stopFor(GameFault thrown) {
        fault = thrown;
        outcome = CheckKind.FINISHED.check(
                false, "stopped after " + time.nowMicros() / 1000 + " ms: " + thrown.getMessage());
        lobby.sayGoodbye();
    }

    private void runNext() throws IOException {
        bridge.step((from, datagram) -> {
            testbed.traffic().receivedFromSocket(site.gateway(), datagram.length);
            return gateway.receive(from, datagram);
        });
        lobby.departed().ifPresent(this::noteDeparture);
        Match.Standing standing = match.standing();
        lags.update(time.nowMicros());
        if (lags.inputsGiven() + standing.progress() > progress) {
            progress = lags.inputsGiven() + standing.progress();
            progressMicros = time.nowMicros();
        }
        if (site.isHost() && site.unconnected().isEmpty()) {
            callOnce(site.gateway(), Procedure.MATCH_START, 0);
        }
        // Wait for the start: a spectator may be done at once, and a call made before the handshake would be lost.
        if (site.hasStarted() && own.isDone()) {
            callOnce(own.address(), Procedure.DONE, 0);
        }
        if (site.isHost() && site.isEveryoneDone()) {
            callOnce(site.gateway(), Procedure.MATCH_END, standing.moment());
        }
        Optional<Check> ending = ending();
        if (ending.isPresent()) {
            end(ending.get());
        }
    }

    /** Leaves early, and tells the others. */
    public void leave() throws IOException {
        if (!isOver()) {
            end(failure(own.name() + " left"));
            // The connection's own goodbye needs a finished handshake, and may fall to the scenario's loss.
            lobby.sayGoodbye();
        }
    }

    /** The scenario's {@code [expect]} is about a simulation of every machine, so it is not applied. */
    public Result result() {
        Map<Metric, Long> metrics = journal.tally().metrics();
        metrics.put(Metric.DURATION_MS, time.nowMicros() / 1000);
        Check finished = outcome == null ? failure("still running") : outcome;
        if (finished.passed()) {
            lags.addMetrics(metrics, time.nowMicros());
        } else {
            lags.addMetricsSoFar(metrics, time.nowMicros());
        }
        testbed.screens().addMetrics(metrics, time.nowMicros(), finished.passed());
        // This process cannot see the other players' screens.
        metrics.put(Metric.REMOTE_LAG_MS, 0L);
        metrics.put(Metric.REMOTE_LAG_P95_MS, 0L);
        metrics.put(Metric.STRANGER_PACKETS, port.strangers());
        journal.things().ifPresent(things -> things.addMetrics(metrics));
        testbed.wiring().log().addMetrics(metrics);
        testbed.traffic().addMetrics(metrics, time.nowMicros());
        return new Result(
                scenario.get(Settings.NAME),
                scenario.get(Settings.ENGINE),
                scenario.get(Settings.SEED),
                journal.tally().digest(),
                metrics,
                finished.passed() || own instanceof PeerLog ? List.of(finished, agreement()) : List.of(finished),
                List.of(new Result.NodeState(own.address(), own.world())),
                match.diagnosis(),
                OverlappingStarts.notes(scenario));
    }

    private void noteDeparture(Lobby.Remote remote) {
        int peer = site.addressOf(remote);
        if (!site.hasGone(peer)) {
            NetEvent left = new NetEvent.Disconnected(peer, NetEvent.Cause.LEFT);
            testbed.wiring().log().add(site.gateway(), left);
            site.onEvent(site.gateway(), left);
        }
    }

    private Optional<Check> ending() {
        long now = time.nowMicros();
        boolean caughtUp = site.lastMoment().stream().anyMatch(own::hasReached);
        if (caughtUp && (!site.isHost() || site.hasEveryoneGone())) {
            return Optional.of(CheckKind.FINISHED.check(true, "the match ended after " + now / 1000 + " ms"));
        } else if (!site.unconnected().isEmpty() && now > CONNECT_MICROS) {
            return Optional.of(failure("timeout: no connection to " + NodeNames.of(site.unconnected())));
        } else if (now - progressMicros > Patience.USUAL_MICROS && (site.isHost() || !own.isDone())) {
            // A guest who is done, or only watches, cannot see the others' progress. It leaves that to the host.
            return Optional.of(failure("the game had stopped making progress"));
        }
        return site.loss()
                .map(loss -> failure(
                        switch (loss.cause()) {
                            case TIMEOUT -> "timeout: " + NodeNames.of(loss.peer()) + " went silent";
                            case RESET -> "timeout: " + NodeNames.of(loss.peer()) + " had stopped hearing this machine";
                            case LEFT -> NodeNames.of(loss.peer()) + " left";
                        }));
    }

    private Check agreement() {
        if (own instanceof PeerLog peer) {
            return peer.desyncFrame() > 0
                    ? match.agreement()
                    : CheckKind.IN_SYNC.check(
                            true,
                            "everyone's hashes agree on all " + peer.framesCompared()
                                    + " frames compared; the last here is "
                                    + Hash.hex(own.world().hash()));
        }
        ClientLog client = (ClientLog) own;
        if (!testbed.isGrid()) {
            // Such a game may never come to rest, and a guest has no server beside it to compare its things with.
            int left = client.uncorrectedError();
            boolean corrected = left <= Math.max(scenario.get(Settings.THRESHOLD), scenario.get(Settings.QUANTUM) - 1);
            return CheckKind.CONVERGED.check(
                    corrected,
                    corrected
                            ? own.name() + " has the server's tick " + client.newestTick()
                                    + ", and has left no wrong prediction uncorrected"
                            : own.name() + " has not corrected an error of " + Cells.format(left) + " cells");
        }
        int error = client.distanceFromSnapshot();
        return CheckKind.CONVERGED.check(
                error <= scenario.get(Settings.THRESHOLD),
                own.name() + " ends " + Cells.format(error) + " cells from the last snapshot");
    }

    private Check failure(String why) {
        return CheckKind.FINISHED.check(false, why + ", after " + time.nowMicros() / 1000 + " ms");
    }

    /** Closes the connections, and keeps running until the goodbyes have crossed any latency that the scenario adds. */
    private void end(Check finished) throws IOException {
        outcome = finished;
        gateway.close();
        long sentMicros = testbed.traffic().lastArrivalMicros();
        try {
            do {
                bridge.step((from, datagram) -> false);
            } while (time.nowMicros() < sentMicros);
        } catch (GameFault afterTheEnd) {
            // The verdict stands, and only the goodbyes that were still on their way are lost.
            lobby.sayGoodbye();
        }
    }

    private void callOnce(int address, Procedure procedure, int number) {
        if (called.add(procedure)) {
            call(address, procedure, number, "");
        }
    }

    private void call(int address, Procedure procedure, int number, String argument) {
        testbed.wiring()
                .machine(address)
                .call(time.nowMicros(), LiveSite.CHANNEL, new Call(procedure, address, number, argument));
    }
}
