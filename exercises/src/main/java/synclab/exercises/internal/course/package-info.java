/** An instructor's course: its labs, points, due dates and secret, and the file that holds them. */
@NullMarked
package synclab.exercises.internal.course;

import org.jspecify.annotations.NullMarked;
