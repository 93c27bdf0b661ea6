/** What the course commands share with the course package. */
@NullMarked
package synclab.exercises.internal.course;

import org.jspecify.annotations.NullMarked;
