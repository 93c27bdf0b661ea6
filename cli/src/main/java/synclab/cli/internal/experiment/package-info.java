/** The commands that make many runs: {@code sweep}, {@code explore} and {@code advise}. */
@NullMarked
package synclab.cli.internal.experiment;

import org.jspecify.annotations.NullMarked;
