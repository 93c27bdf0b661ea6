package synclab.lockstep.internal.recovery;

import java.util.List;
import synclab.core.wire.HashReport;

/**
 * One batch of frames, held against the other peers'.
 *
 * @param reported the distinct hashes that players reported. If they vote, the agreed one comes first.
 */
public record Comparison(int firstFrame, int lastFrame, long ownHash, List<HashReport> reported) {}
