package synclab.stage.internal.scene;

import java.util.EnumSet;
import java.util.Set;

/** The parts of the stage that the tour leaves out until it has explained them. */
public enum StagePart {
    HASHES,
    /** The chart of a client's position against the server's. */
    CHART,
    EVENTS,
    /** The button that follows a key press. */
    FOLLOW,
    /** The button that steps through a repair. */
    REPAIR;

    public static Set<StagePart> all() {
        return EnumSet.allOf(StagePart.class);
    }
}
