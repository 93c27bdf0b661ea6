/** Looks inside a game for the checker: at its bytecode, at what that does as it runs, and at its objects' fields. */
@NullMarked
package synclab.runner.internal.gamecheck.code;

import org.jspecify.annotations.NullMarked;
