/** The top bar, and choosing, opening and saving scenarios. */
@NullMarked
package synclab.ui.internal.scenarios;

import org.jspecify.annotations.NullMarked;
