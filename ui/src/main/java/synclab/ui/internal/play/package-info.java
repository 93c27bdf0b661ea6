/** Where people play: the Play screen, on a simulated network, and the window of a real game over sockets. */
@NullMarked
package synclab.ui.internal.play;

import org.jspecify.annotations.NullMarked;
