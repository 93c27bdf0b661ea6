/** What a control for a setting reads, writes and says, whichever widget shows it. */
@NullMarked
package synclab.stage.internal.controls;

import org.jspecify.annotations.NullMarked;
