package synclab.ui.internal.window;

import java.util.Optional;
import java.util.OptionalInt;
import synclab.stage.internal.links.Link;

/**
 * What the window opens on.
 *
 * @param details opens on Details even if the scenario does not need it
 * @param tourStep opens the tour at this step, counting from 1
 * @param link gives the screen, the rows, the speed and the moment. Its scenario has been read already.
 */
public record FirstScreen(boolean details, OptionalInt tourStep, Optional<Link> link) {
    /** The stage, or Details for a scenario that is about something that the stage does not show. */
    public static final FirstScreen AS_NEEDED = new FirstScreen(false, OptionalInt.empty(), Optional.empty());
}
