/** Works out why each stall, correction and rollback happened, and adds that to the trace. */
@NullMarked
package synclab.runner.internal.causes;

import org.jspecify.annotations.NullMarked;
