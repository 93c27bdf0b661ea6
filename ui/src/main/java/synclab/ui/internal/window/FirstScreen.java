package synclab.ui.internal.window;

import java.util.OptionalInt;

/**
 * What the window opens on.
 *
 * @param details opens on Details even if the scenario does not need it
 * @param tourStep opens the tour at this step, counting from 1
 */
public record FirstScreen(boolean details, OptionalInt tourStep) {
    /** The stage, or Details for a scenario that is about something that the stage does not show. */
    public static final FirstScreen AS_NEEDED = new FirstScreen(false, OptionalInt.empty());
}
