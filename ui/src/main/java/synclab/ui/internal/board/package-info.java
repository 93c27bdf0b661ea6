/** Draws a game's world as a grid, with marks over it that explain what happened. */
@NullMarked
package synclab.ui.internal.board;

import org.jspecify.annotations.NullMarked;
