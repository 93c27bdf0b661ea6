/** Lab 3: client-side prediction and reconciliation. */
@NullMarked
package synclab.exercises.internal.labs.prediction;

import org.jspecify.annotations.NullMarked;
