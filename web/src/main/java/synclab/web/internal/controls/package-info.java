/** HTML controls: one for any setting, and a pad of directions for fingers. */
@NullMarked
package synclab.web.internal.controls;

import org.jspecify.annotations.NullMarked;
