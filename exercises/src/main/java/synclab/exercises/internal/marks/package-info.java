/** Names and replaces the files that grading a class writes, without losing an instructor's edits. */
@NullMarked
package synclab.exercises.internal.marks;

import org.jspecify.annotations.NullMarked;
