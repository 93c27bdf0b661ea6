/** Exams on paper: a sheet of questions for each student, and a key that only the course's secret gives. */
@NullMarked
package synclab.exercises.internal.exam;

import org.jspecify.annotations.NullMarked;
