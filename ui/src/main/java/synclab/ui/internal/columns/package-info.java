/** The middle of the window: one column for each engine, with its screens, its lens and its packets. */
@NullMarked
package synclab.ui.internal.columns;

import org.jspecify.annotations.NullMarked;
