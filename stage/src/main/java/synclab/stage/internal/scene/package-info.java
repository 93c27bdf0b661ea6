/** Decides what the stage shows: from a recording and a moment to shapes and labels, with no window system. */
@NullMarked
package synclab.stage.internal.scene;

import org.jspecify.annotations.NullMarked;
