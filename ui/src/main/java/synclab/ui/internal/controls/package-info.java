/** The sliders, switches and menus that edit the scenario's settings. */
@NullMarked
package synclab.ui.internal.controls;

import org.jspecify.annotations.NullMarked;
