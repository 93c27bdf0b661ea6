/** Paints the stage module's pictures on HTML canvases. */
@NullMarked
package synclab.web.internal.painter;

import org.jspecify.annotations.NullMarked;
