/**
 * The views that a column can show under its screens, such as the chart of stalls. The code calls one a lens, since
 * "view" also names any part of the window, and {@link Lenses} lists them all.
 */
@NullMarked
package synclab.ui.internal.lens;

import org.jspecify.annotations.NullMarked;
