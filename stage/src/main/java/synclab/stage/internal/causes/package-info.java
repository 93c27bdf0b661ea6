/** Says in plain words why a stall, a correction or a rollback happened. */
@NullMarked
package synclab.stage.internal.causes;

import org.jspecify.annotations.NullMarked;
