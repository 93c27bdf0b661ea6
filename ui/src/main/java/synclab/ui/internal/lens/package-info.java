/**
 * The views that a column can show under its screens, such as the charts of stalls or the diagram of links. {@link
 * Lenses} lists them.
 */
@NullMarked
package synclab.ui.internal.lens;

import org.jspecify.annotations.NullMarked;
