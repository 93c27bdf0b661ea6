/** The list of the labs. Each lab has a package below this one, and no lab's package uses another's. */
@NullMarked
package synclab.exercises.internal.labs;

import org.jspecify.annotations.NullMarked;
