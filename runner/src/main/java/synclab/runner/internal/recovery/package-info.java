/** Reads what a scenario says about resyncs, latecomers and host migration. */
@NullMarked
package synclab.runner.internal.recovery;

import org.jspecify.annotations.NullMarked;
