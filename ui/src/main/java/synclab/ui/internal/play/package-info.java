/** The window of a real game, played over sockets against other machines. */
@NullMarked
package synclab.ui.internal.play;

import org.jspecify.annotations.NullMarked;
