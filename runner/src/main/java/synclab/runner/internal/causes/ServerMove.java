package synclab.runner.internal.causes;

/** A move that the server made, on the word of {@code sender}. If it believed a claim, the rules played no part. */
record ServerMove(Move move, int sender, boolean claimBelieved) {}
