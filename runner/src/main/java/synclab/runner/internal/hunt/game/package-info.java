/** Hunts through bad networks with one given game, such as a user's own. */
@NullMarked
package synclab.runner.internal.hunt.game;

import org.jspecify.annotations.NullMarked;
