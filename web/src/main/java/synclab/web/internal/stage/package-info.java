/** The stage in HTML: its rows, close-up and playback bar, and the screen that has its sliders. */
@NullMarked
package synclab.web.internal.stage;

import org.jspecify.annotations.NullMarked;
