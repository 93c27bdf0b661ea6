/** All that a game needs in order to run under every engine. Start at {@link synclab.core.game.Playable}. */
@NullMarked
package synclab.core.game;

import org.jspecify.annotations.NullMarked;
