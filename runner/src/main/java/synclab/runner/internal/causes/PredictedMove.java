package synclab.runner.internal.causes;

import org.jspecify.annotations.Nullable;
import synclab.core.World;

/**
 * A move that a client predicted.
 *
 * @param unrounded the world that it was predicted in, as it was before the snapshot rounded it
 * @param overruledBy why the client put the result somewhere else than the rules did, or null if it did not
 */
record PredictedMove(Move move, World unrounded, @Nullable CauseKind overruledBy) {}
