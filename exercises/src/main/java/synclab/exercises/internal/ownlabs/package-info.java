/** An instructor's own labs, each of which is a folder: a class with cases to pass, or a brief to meet. */
@NullMarked
package synclab.exercises.internal.ownlabs;

import org.jspecify.annotations.NullMarked;
