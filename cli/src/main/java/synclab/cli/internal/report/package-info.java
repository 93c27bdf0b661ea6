/** Turns results and traces into the plain text that {@code run}, {@code compare} and {@code --verbose} print. */
@NullMarked
package synclab.cli.internal.report;

import org.jspecify.annotations.NullMarked;
