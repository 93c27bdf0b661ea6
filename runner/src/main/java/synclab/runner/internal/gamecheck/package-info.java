/** Plays a game in several ways to find what would desync or mispredict it. Start at {@code GameChecker}. */
@NullMarked
package synclab.runner.internal.gamecheck;

import org.jspecify.annotations.NullMarked;
