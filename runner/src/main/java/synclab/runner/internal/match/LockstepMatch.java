package synclab.runner.internal.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Probe;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.internal.CauseProbe;
import synclab.core.internal.recovery.Latecomers;
import synclab.lockstep.Game;
import synclab.lockstep.LockstepParts;
import synclab.lockstep.LockstepSetup;
import synclab.lockstep.Topology;
import synclab.lockstep.faults.Fault;
import synclab.lockstep.internal.ButtonGame;
import synclab.runner.Check;
import synclab.runner.Diagnosis;
import synclab.runner.NodeNames;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.measure.Forensics;
import synclab.runner.internal.measure.PeerLog;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.setup.Testbed;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Lockstep or rollback peers, in any topology. {@code speed_percent} applies to the last player. */
final class LockstepMatch implements Match {
    private final List<PeerLog> peers = new ArrayList<>();
    private final List<Integer> lateSeats;
    private final Forensics forensics;
    private final LockstepSetup setup;
    private final boolean resyncs;

    LockstepMatch(Scenario scenario, Testbed testbed, LockstepParts parts) {
        Latecomers latecomers = RecoverySettings.latecomers(scenario, testbed.start());
        World start = latecomers.opening();
        resyncs = RecoverySettings.resyncs(scenario);
        lateSeats = RecoverySettings.lateSeats(scenario);
        forensics = new Forensics(start, scenario.get(Settings.HASH_EVERY));
        setup = new LockstepSetup(
                start,
                scenario.get(Settings.TICKS),
                // Rounded up, so that a round trip of n ticks never seems to need a delay of n + 1.
                testbed.tick().longestMicros(),
                scenario.openingFrames(),
                scenario.get(Settings.INPUT_DELAY) == Settings.AUTO,
                scenario.get(Settings.TOPOLOGY),
                testbed.wiring().codec());
        Probe relayProbe = new CauseProbe() {
            @Override
            public void relayHolds(int player, int throughFrame) {
                testbed.journal().explainer().relayHolds(player, throughFrame);
            }
        };
        if (setup.topology() == Topology.RELAY) {
            testbed.attach(Node.RELAY, setup.relay(parts), relayProbe);
        }
        for (int player = 1; player <= start.playerCount(); player++) {
            Node peer = peerOf(scenario, testbed, testbed.seat(player), parts);
            // Under host migration each peer brings its own relay.
            boolean hosts = setup.topology() == Topology.HOST
                    && player == HostingPlayer.ADDRESS
                    && !RecoverySettings.migrates(scenario);
            if (latecomers.isLatePlayer(player)) {
                testbed.screens().of(player).awaitsAdmission();
            }
            PeerLog log = new PeerLog(
                    player,
                    start,
                    start.has(player) ? testbed.inputCountOf(player) : 0,
                    testbed.journal(),
                    forensics,
                    testbed.screens().of(player),
                    setup.inputDelay());
            testbed.attach(player, hosts ? new HostingPlayer(setup.relay(parts), relayProbe, peer) : peer, log);
            peers.add(log);
        }
    }

    private Node peerOf(Scenario scenario, Testbed testbed, Seat seat, LockstepParts parts) {
        Fault fault = scenario.get(Settings.FAULT);
        Game usual = fault == Fault.NONE && seat.cheat() != Cheat.TELEPORT
                ? ButtonGame.playing(testbed.gameAt(seat.player()))
                : fault.gameFor(seat, setup, scenario.get(Settings.SEED));
        Game game = parts.game(seat, usual);
        return scenario.get(Settings.ENGINE) == Engine.ROLLBACK
                ? setup.rollbackPeer(
                        seat,
                        game,
                        scenario.get(Settings.MAX_PREDICTION),
                        scenario.get(Settings.TIME_SYNC),
                        scenario.get(Settings.SELF_TEST),
                        parts)
                : setup.peer(seat, game, parts);
    }

    @Override
    public List<PeerLog> nodes() {
        return peers;
    }

    @Override
    public List<PeerLog> seats() {
        return peers;
    }

    @Override
    public Standing standing() {
        long progress = 0;
        int moment = 0;
        boolean settled = true;
        for (PeerLog peer : peers) {
            progress += peer.frame() + peer.framesConfirmed() + peer.framesCompared() + peer.piecesReceived();
            moment = Math.max(moment, peer.framesConfirmed());
            settled &= peer.isDone() || peer.hasLeft();
        }
        return new Standing(progress, moment, settled);
    }

    @Override
    public int momentShownTo(int seat) {
        return peers.get(seat - 1).frame();
    }

    @Override
    public int inputsPlayed(int player) {
        PeerLog peer = peers.get(player - 1);
        return Math.max(0, peer.framesConfirmed() - peer.emptyFramesOf(player));
    }

    @Override
    public int framesSkipped(int seat) {
        return peers.get(seat - 1).framesSkipped();
    }

    @Override
    public World truth() {
        return staying()
                .filter(peer -> peer.frame() > 0)
                .findFirst()
                .orElse(peers.get(0))
                .world();
    }

    @Override
    public String holdUp() {
        return staying()
                .filter(peer -> !peer.waitingFor().isEmpty())
                .min(Comparator.comparingInt(peer -> peer.frame()))
                .map(peer -> peer.name() + " is waiting for " + NodeNames.of(peer.waitingFor()) + " at frame "
                        + (peer.frame() + 1))
                .or(() -> staying()
                        .filter(peer -> peer.awaitsState(lateSeats.contains(peer.address())))
                        .findFirst()
                        .map(peer -> peer.name() + " is waiting for another peer's state"))
                .orElse("not every peer has run and compared the last frame");
    }

    @Override
    public Check agreement() {
        int compared = staying().mapToInt(peer -> peer.framesCompared()).min().orElse(0);
        return peers.stream()
                .filter(peer -> peer.desyncFrame() > 0)
                .min(Comparator.comparingInt(peer -> peer.desyncFrame()))
                .map(peer -> resyncs && peers.stream().noneMatch(PeerLog::failedSelfTest)
                        ? agreementAfterRepairs(describeDesync(peer))
                        : CheckKind.IN_SYNC.check(false, describeDesync(peer)))
                .orElse(CheckKind.IN_SYNC.check(
                        true, staying().count() + " peers agree on all " + compared + " frames compared"));
    }

    @Override
    public Metric agreementMetric() {
        return Metric.DESYNCS;
    }

    @Override
    public Optional<Diagnosis> diagnosis() {
        return forensics.diagnosis();
    }

    /** A finished game is judged by its peers' last worlds, and any other by the last hashes that each compared. */
    private Check agreementAfterRepairs(String desync) {
        boolean agree = staying().allMatch(PeerLog::isDone)
                ? staying().map(PeerLog::world).distinct().count() <= 1
                : staying().allMatch(PeerLog::lastHashesMatched);
        int repairs = peers.stream().mapToInt(PeerLog::resyncs).sum();
        String after = repairs + (repairs == 1 ? " resync" : " resyncs");
        return CheckKind.IN_SYNC.check(
                agree,
                agree
                        ? staying().count() + " peers end in agreement, after " + after + ": " + desync
                        : "the peers end apart, after " + after + ": " + desync);
    }

    private Stream<PeerLog> staying() {
        return peers.stream().filter(peer -> !peer.hasLeft());
    }

    private static String describeDesync(PeerLog peer) {
        return peer.desyncPeer() == peer.address()
                ? peer.name() + "'s self-test fails at frame " + peer.desyncFrame()
                : peer.name() + " and " + NodeNames.of(peer.desyncPeer()) + " first differ " + peer.whereDesynced();
    }
}
