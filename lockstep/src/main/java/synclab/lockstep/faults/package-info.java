/**
 * Games that each break determinism on purpose, with a bug that real games have shipped. None corrupts the world
 * directly: each depends on something that differs between machines ({@link synclab.lockstep.faults.MachineQuirks}),
 * and the desync follows from that.
 */
@NullMarked
package synclab.lockstep.faults;

import org.jspecify.annotations.NullMarked;
