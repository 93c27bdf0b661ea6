package synclab.lockstep;

import java.util.function.Consumer;
import java.util.function.Function;
import synclab.core.Node;
import synclab.core.Seat;
import synclab.core.World;
import synclab.core.wire.Codec;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.recovery.Checkpoint;
import synclab.lockstep.internal.roster.Attendance;

/**
 * What the peers agree on before a game, and the methods that build their nodes.
 *
 * @param start the world before the first frame. A player who is absent from it is a spectator.
 * @param inputCount how many inputs each player gives
 * @param inputDelay input k runs in frame {@code k + inputDelay}
 * @param adaptiveDelay whether each peer then varies how long before that frame it gives the input
 */
public record LockstepSetup(
        World start,
        int inputCount,
        long tickMicros,
        int inputDelay,
        boolean adaptiveDelay,
        Topology topology,
        Codec codec) {
    /** A node that waits for every input, or a spectator. */
    public Node peer(Seat seat, Game game, LockstepParts parts) {
        return machineOf(seat, game, parts, kit -> waitingPeer(kit, parts));
    }

    /**
     * A node that guesses missing inputs. A spectator gives no input and gains nothing by guessing, so it waits as in
     * lockstep.
     */
    public Node rollbackPeer(
            Seat seat, Game game, int maxPrediction, boolean timeSync, boolean selfTest, LockstepParts parts) {
        return machineOf(seat, game, parts, kit -> {
            if (kit.isLate()) {
                return new Latecomer(kit, (host, session, gate, world, frame) -> {
                    Resimulator history = new Resimulator(kit.game(), world, frame, maxPrediction, selfTest);
                    gate.copyInto(history);
                    session.takeSeat(host, history);
                    return new RollbackPeer(session, history, new TimeSync(timeSync));
                });
            } else if (!start.has(seat.player())) {
                return waitingPeer(kit, parts);
            }
            ButtonHistory history = ButtonHistory.of(
                    parts.history(game, start, new Resimulator(kit.game(), start, 0, maxPrediction, selfTest)));
            return new RollbackPeer(
                    new Session(kit, history, Checkpoint.opening(start)), history, new TimeSync(timeSync));
        });
    }

    /** The relay, for a game that is not a mesh. */
    public Node relay() {
        return relay(LockstepParts.STANDARD);
    }

    /** The same, for peers that are built with these parts. */
    public Node relay(LockstepParts parts) {
        return Relay.first(MatchPlan.of(this, parts));
    }

    private Node waitingPeer(PeerKit kit, LockstepParts parts) {
        if (kit.isLate()) {
            return new Latecomer(kit, (host, session, gate, world, frame) -> {
                session.takeSeat(host, gate);
                return new LockstepPeer(session, gate, kit.game(), world, frame);
            });
        }
        ButtonGate gate = ButtonGate.of(parts.gate(start.playerCount(), new WaitForAllGate(start.playerCount(), 0)));
        Session session = new Session(kit, gate, Checkpoint.opening(start));
        return start.has(kit.self())
                ? new LockstepPeer(session, gate, kit.game(), start, 0)
                : new Spectator(session, gate, kit.game(), start, 0);
    }

    /** Under host migration each peer brings its own relay, and starts it when its turn comes. */
    private Node machineOf(Seat seat, Game game, LockstepParts parts, Function<PeerKit, Node> peer) {
        MatchPlan plan = MatchPlan.of(this, parts);
        Function<Consumer<Attendance>, Node> built =
                takeOver -> peer.apply(PeerKit.of(plan, seat, game, parts, takeOver));
        return plan.migrates() ? new PossibleHost(plan, seat.player(), built) : built.apply(never -> {});
    }
}
