/** What must hold of every run that the hunter makes, checked against the run's trace. */
@NullMarked
package synclab.runner.internal.hunt.invariants;

import org.jspecify.annotations.NullMarked;
