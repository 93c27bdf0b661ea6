/** Widgets and background work that any part of the window may use. They know nothing of scenarios or engines. */
@NullMarked
package synclab.ui.internal.kit;

import org.jspecify.annotations.NullMarked;
