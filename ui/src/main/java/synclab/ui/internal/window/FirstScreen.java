package synclab.ui.internal.window;

/**
 * What the window opens on.
 *
 * @param details opens on Details even if the scenario does not need it
 */
public record FirstScreen(boolean details) {
    /** The stage, or Details for a scenario that is about something that the stage does not show. */
    public static final FirstScreen AS_NEEDED = new FirstScreen(false);
}
