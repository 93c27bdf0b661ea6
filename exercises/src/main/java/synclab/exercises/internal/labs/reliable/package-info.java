/** Lab 9: the receiving end of a reliable channel. */
@NullMarked
package synclab.exercises.internal.labs.reliable;

import org.jspecify.annotations.NullMarked;
