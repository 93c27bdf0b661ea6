/** Carries inputs and hashes between peers, over each topology. */
@NullMarked
package synclab.lockstep.internal.exchange;

import org.jspecify.annotations.NullMarked;
