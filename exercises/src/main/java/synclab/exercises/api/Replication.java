package synclab.exercises.api;

import java.util.List;

/**
 * Lab 11: what a server tells one client. It asks {@link #visible} what the client may see, and
 * {@link #encode} how to send it, but it need not ask the same object.
 *
 * <p>Your class needs a constructor with no parameters.
 */
public interface Replication {
    /** The client keeps the snapshots of only this many of the latest updates that you made. */
    int KEPT = 32;

    /**
     * Picks what the client may know about. The result must depend on the arguments alone.
     *
     * @param world everything in the game
     * @param centre where the client's player is
     * @param radius how far it sees, in thousandths of a cell
     * @return the entities in range, in any order
     */
    List<Entity> visible(List<Entity> world, Point centre, int radius);

    /**
     * Takes an acknowledgement. They can be lost, repeated, or overtaken by later ones.
     *
     * @param tick an update that the client has decoded, or 0 if it has none yet
     */
    void onAck(int tick);

    /**
     * Makes an update, which may be lost on the way.
     *
     * @param tick its number, which is higher in each call
     * @param snapshot what the client should have once it has decoded the update
     * @return what to send
     */
    Update encode(int tick, List<Entity> snapshot);

    /**
     * A player, a coin or a unit. It has changed if it no longer {@code equals} what it was.
     *
     * @param id the same for life, and no other entity's
     * @param position where it is
     * @param score coins taken
     * @param hits shots that hit
     */
    record Entity(int id, Point position, int score, int hits) {}

    /**
     * What turns an earlier snapshot into a new one. The lists can be in any order.
     *
     * @param baseline the tick of the earlier snapshot, or 0 for an empty one
     * @param changed the entities that are new or different since then
     * @param removed the ids of those that are gone
     */
    record Update(int baseline, List<Entity> changed, List<Integer> removed) {}
}
