/** Lab 5: guessing inputs, and running frames again. */
@NullMarked
package synclab.exercises.internal.labs.rollback;

import org.jspecify.annotations.NullMarked;
