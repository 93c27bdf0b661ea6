package synclab.core.internal;

/** The rule for the ids in a snapshot. Every codec applies it, so an engine meets the same snapshots under each. */
public final class EntityIds {
    /** The binary codec writes twice the gap between two ids, and that must fit in an int. */
    private static final int MAX = Integer.MAX_VALUE / 2;

    private EntityIds() {}

    /** Whether {@code id} may come next after {@code previous}, which is 0 at the start of a snapshot. */
    public static boolean mayFollow(int previous, int id) {
        return previous < id && id <= MAX;
    }
}
