/** A game as the engines call it, and the adapter that makes one from any {@link synclab.core.game.Playable}. */
@NullMarked
package synclab.core.internal.engine;

import org.jspecify.annotations.NullMarked;
