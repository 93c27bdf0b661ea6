/** How a run is being watched: the playhead, the rows, the event that is told and the close-up. The window and the browser share it. */
@NullMarked
package synclab.stage.internal.viewing;

import org.jspecify.annotations.NullMarked;
