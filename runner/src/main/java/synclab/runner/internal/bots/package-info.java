/** The bot that plays to win: which coin it wants, the way there, and how late its own keys act. */
@NullMarked
package synclab.runner.internal.bots;

import org.jspecify.annotations.NullMarked;
