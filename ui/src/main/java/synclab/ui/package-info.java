/**
 * Opens the windows: {@link Dashboard} edits a scenario and draws its runs, and {@link PlayWindow} plays a real game.
 * What is inside them is under {@code internal}.
 */
@NullMarked
package synclab.ui;

import org.jspecify.annotations.NullMarked;
