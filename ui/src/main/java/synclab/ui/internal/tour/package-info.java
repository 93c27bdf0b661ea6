/** Takes a student through the tour, in a panel beside the stage. */
@NullMarked
package synclab.ui.internal.tour;

import org.jspecify.annotations.NullMarked;
