/** Decides when a run that makes no progress is stuck, and names the cause. */
@NullMarked
package synclab.runner.internal.stuck;

import org.jspecify.annotations.NullMarked;
