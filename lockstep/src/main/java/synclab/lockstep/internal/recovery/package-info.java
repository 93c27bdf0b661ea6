/** Carries a state from one peer to another, to repair a desync or to start a latecomer. */
@NullMarked
package synclab.lockstep.internal.recovery;

import org.jspecify.annotations.NullMarked;
