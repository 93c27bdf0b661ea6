/** Students' written answers to the questions in each lab's README, and the page on which a class's are marked. */
@NullMarked
package synclab.exercises.internal.written;

import org.jspecify.annotations.NullMarked;
