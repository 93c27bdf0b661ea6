/** The instructor's commands, under {@code synclab course}. */
@NullMarked
package synclab.cli.internal.course;

import org.jspecify.annotations.NullMarked;
