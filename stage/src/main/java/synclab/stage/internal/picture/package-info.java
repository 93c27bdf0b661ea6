/** Shapes, colours and labels, as plain data that any painter can draw. */
@NullMarked
package synclab.stage.internal.picture;

import org.jspecify.annotations.NullMarked;
