package synclab.core.wire;

/** A hash of some frame, and the lowest-numbered player who reported it. */
public record HashReport(int player, long hash) {}
