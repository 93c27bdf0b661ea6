/** Reads the lines of a replay file. */
@NullMarked
package synclab.runner.internal.replay;

import org.jspecify.annotations.NullMarked;
