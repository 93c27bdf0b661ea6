/** Lab 2: when a lockstep frame may run. */
@NullMarked
package synclab.exercises.internal.labs.gate;

import org.jspecify.annotations.NullMarked;
