/** Hockey: two paddles and a puck, with momentum. */
@NullMarked
package synclab.core.internal.hockey;

import org.jspecify.annotations.NullMarked;
