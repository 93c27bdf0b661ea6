/** Draws charts with JFreeChart, and exports them as files. What a chart shows is decided by its caller. */
@NullMarked
package synclab.ui.internal.chart;

import org.jspecify.annotations.NullMarked;
