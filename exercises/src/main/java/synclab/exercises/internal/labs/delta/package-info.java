/** Lab 11: delta snapshots and an area of interest. */
@NullMarked
package synclab.exercises.internal.labs.delta;

import org.jspecify.annotations.NullMarked;
