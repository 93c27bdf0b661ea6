package synclab.core.internal.recovery;

import java.util.List;
import synclab.core.wire.Entity;
import synclab.core.wire.Message;

/**
 * A message from one lockstep peer to another. It names both, because a relay may have to pass it on. A request is
 * repeated until it has had its effect, so any of these may be lost, or arrive twice.
 */
public sealed interface RecoveryMessage extends Message.Extension {
    int from();

    int to();

    /**
     * Asks for one piece of a state.
     *
     * @param since the state must be of this frame or a later one. A latecomer, which has run none, says 0.
     * @param lastResort whether a player who has left should answer too
     */
    record StateRequest(int from, int to, int since, int piece, boolean lastResort) implements RecoveryMessage {}

    /**
     * Some of the things of the world after a confirmed frame, secret ones included.
     *
     * @param piece its place among the state's pieces, from 0
     * @param joinedIn by seat: the frame in which that player joined late, or 0. Only piece 0 has this list.
     * @param leftIn the same for leaving
     */
    record StatePiece(
            int from,
            int to,
            int frame,
            int piece,
            int pieces,
            List<Entity> things,
            List<Integer> joinedIn,
            List<Integer> leftIn)
            implements RecoveryMessage {}

    /** A latecomer has caught up, and asks a player to announce it. */
    record JoinRequest(int from, int to) implements RecoveryMessage {}
}
