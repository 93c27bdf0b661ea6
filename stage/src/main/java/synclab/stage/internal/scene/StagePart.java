package synclab.stage.internal.scene;

import java.util.EnumSet;
import java.util.Set;

/** The parts of the stage that the tour leaves out until it has explained them. */
public enum StagePart {
    HASHES,
    /**
     * Until a desync, the hashes are those of the frame on screen, even if it rests on guessed keys. Only a lesson asks
     * for this, since without its explanation a wrong guess would look like a desync.
     */
    GUESSED_HASHES,
    /** The chart of a client's position against the server's. */
    CHART,
    EVENTS,
    /** The button that follows a key press. */
    FOLLOW,
    /** The button that steps through a repair. */
    REPAIR;

    /** All that the stage shows when no guide is in charge. */
    public static Set<StagePart> all() {
        return EnumSet.complementOf(EnumSet.of(GUESSED_HASHES));
    }
}
