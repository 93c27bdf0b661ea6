/** Behind a sweep: the limits on its size, and the charts and comparisons that are made from its results. */
@NullMarked
package synclab.runner.internal.sweep;

import org.jspecify.annotations.NullMarked;
