/** The student's commands, under {@code synclab lab}. */
@NullMarked
package synclab.cli.internal.lab;

import org.jspecify.annotations.NullMarked;
