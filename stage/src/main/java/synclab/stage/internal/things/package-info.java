/** A game as the stage sees it: things on a board, scores and keys. Only {@code Playfield} knows the grid game. */
@NullMarked
package synclab.stage.internal.things;

import org.jspecify.annotations.NullMarked;
