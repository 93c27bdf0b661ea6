/** Compiles a user's Java sources in memory, for the labs and for games. */
@NullMarked
package synclab.runner.internal.compiler;

import org.jspecify.annotations.NullMarked;
