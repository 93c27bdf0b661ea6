package synclab.core.internal;

import java.util.List;
import synclab.core.Player;
import synclab.core.Probe;
import synclab.core.World;

/** A probe that also takes the reports which only serve to find the cause of a stall, a correction or a rollback. */
public interface CauseProbe extends Probe {
    CauseProbe DEAF = new CauseProbe() {};

    /** The probe itself if it takes these reports, and otherwise one that ignores them. */
    static CauseProbe of(Probe probe) {
        return probe instanceof CauseProbe listening ? listening : DEAF;
    }

    /** A peer has read another player's input for this frame, for the first time. */
    default void inputRead(int player, int frame, int input) {}

    /** A relay starts a tick holding a player's inputs up to this frame. */
    default void relayHolds(int player, int throughFrame) {}

    /** The server made a player's next move: by the rules, or to the position that its sender claimed. */
    default void moved(int player, int sender, int input, boolean claimBelieved, World before, World after) {}

    /** From its newest snapshot on, a client that predicts the world takes each player to hold these buttons. */
    default void keysGuessed(List<Integer> buttons) {}

    /** Such a client is about to be corrected, and had made this of its player. */
    default void mispredicted(Player predicted) {}
}
