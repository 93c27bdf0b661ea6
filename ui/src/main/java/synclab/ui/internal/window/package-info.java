/** Puts the other packages together as one window, and holds its menus and keys. Start at {@link DashboardView}. */
@NullMarked
package synclab.ui.internal.window;

import org.jspecify.annotations.NullMarked;
