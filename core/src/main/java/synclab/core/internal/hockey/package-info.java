/** Hockey: two paddles and a puck, with momentum. Start at {@link synclab.core.internal.hockey.Hockey}. */
@NullMarked
package synclab.core.internal.hockey;

import org.jspecify.annotations.NullMarked;
