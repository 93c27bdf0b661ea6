/** Reads the tables of a lesson file, measures the figures that it quotes, and ticks off its steps. */
@NullMarked
package synclab.runner.internal.lessons;

import org.jspecify.annotations.NullMarked;
