/** Chooses how far ahead of the game a peer gives its inputs. */
@NullMarked
package synclab.lockstep.internal.delay;

import org.jspecify.annotations.NullMarked;
