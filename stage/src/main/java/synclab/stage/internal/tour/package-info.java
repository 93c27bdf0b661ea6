/** The tour: its steps, which are data, and the figures by which a run shows that a goal has been met. */
@NullMarked
package synclab.stage.internal.tour;

import org.jspecify.annotations.NullMarked;
