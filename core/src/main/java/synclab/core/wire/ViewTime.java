package synclab.core.wire;

/**
 * The moment at which a client draws the other players, between two snapshots. It names both snapshots, so that the
 * server can repeat the very same blend, whichever snapshots were lost in between.
 *
 * @param permille how far from the first towards the second; beyond 1000 is extrapolation
 */
public record ViewTime(int fromTick, int toTick, int permille) {}
