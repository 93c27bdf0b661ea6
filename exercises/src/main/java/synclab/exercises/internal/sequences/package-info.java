/** Random sequences of calls to a student's class: playing them, shrinking one that fails, and using them to confirm a diagnosis. */
@NullMarked
package synclab.exercises.internal.sequences;

import org.jspecify.annotations.NullMarked;
