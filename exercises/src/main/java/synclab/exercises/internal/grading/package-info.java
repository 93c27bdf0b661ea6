/** Grades a class in a course: whose variant each submission answers, what it counts for, and the files that say so. */
@NullMarked
package synclab.exercises.internal.grading;

import org.jspecify.annotations.NullMarked;
