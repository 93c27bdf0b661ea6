/** Colours, fonts and style sheets, and the zoom for a projector. */
@NullMarked
package synclab.ui.internal.look;

import org.jspecify.annotations.NullMarked;
