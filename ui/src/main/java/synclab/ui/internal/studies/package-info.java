/** The two pages that run many scenarios to answer one question: the trade-off charts and the adviser. */
@NullMarked
package synclab.ui.internal.studies;

import org.jspecify.annotations.NullMarked;
