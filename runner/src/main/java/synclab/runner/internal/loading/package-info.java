/** Loads a user's game, from a folder or an object, so that a mistake in it cannot hang or end SyncLab. */
@NullMarked
package synclab.runner.internal.loading;

import org.jspecify.annotations.NullMarked;
