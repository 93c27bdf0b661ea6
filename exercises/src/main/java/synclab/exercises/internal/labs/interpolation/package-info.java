/** Lab 4: where other players are drawn between snapshots. */
@NullMarked
package synclab.exercises.internal.labs.interpolation;

import org.jspecify.annotations.NullMarked;
