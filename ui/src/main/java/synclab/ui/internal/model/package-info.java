/** The state that the whole window shares: the open scenario, its runs, the playhead and keyboard play. */
@NullMarked
package synclab.ui.internal.model;

import org.jspecify.annotations.NullMarked;
