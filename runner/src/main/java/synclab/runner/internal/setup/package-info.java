/** Builds what a scenario describes, whatever the engine: the world, players, clocks, links and machines. */
@NullMarked
package synclab.runner.internal.setup;

import org.jspecify.annotations.NullMarked;
