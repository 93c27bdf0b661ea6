/** The labs as the rest of SyncLab sees them, and the marks that their checks give. Each is defined under {@code internal.labs}. */
@NullMarked
package synclab.exercises.labs;

import org.jspecify.annotations.NullMarked;
