/** Draws the hunter's random scenarios: a game, a network and, now and then, a twist. */
@NullMarked
package synclab.runner.internal.hunt.draw;

import org.jspecify.annotations.NullMarked;
