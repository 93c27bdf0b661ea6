/** What a student's workspace holds: the labs' files, a copy of the course, and whose it is. */
@NullMarked
package synclab.exercises.internal.workspace;

import org.jspecify.annotations.NullMarked;
