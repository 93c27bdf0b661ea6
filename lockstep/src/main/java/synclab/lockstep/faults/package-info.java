/**
 * Games that each break determinism on purpose, with a bug that real games have shipped. None corrupts the world
 * directly: each depends on something that differs between {@link synclab.lockstep.faults.Machine}s, and the desync
 * follows from that.
 */
@NullMarked
package synclab.lockstep.faults;

import org.jspecify.annotations.NullMarked;
