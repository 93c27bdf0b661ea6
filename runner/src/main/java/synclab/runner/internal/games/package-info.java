/** Which game a scenario plays, and that game as the engines call it. */
@NullMarked
package synclab.runner.internal.games;

import org.jspecify.annotations.NullMarked;
