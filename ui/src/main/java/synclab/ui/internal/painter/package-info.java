/** Paints the stage module's pictures with JavaFX. It decides nothing about what they show. */
@NullMarked
package synclab.ui.internal.painter;

import org.jspecify.annotations.NullMarked;
