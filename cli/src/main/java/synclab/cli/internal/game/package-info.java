/** The commands that start and check a user's own game. */
@NullMarked
package synclab.cli.internal.game;

import org.jspecify.annotations.NullMarked;
