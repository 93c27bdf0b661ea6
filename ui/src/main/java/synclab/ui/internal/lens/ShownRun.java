package synclab.ui.internal.lens;

import java.util.Optional;
import synclab.ui.internal.recording.Recording;

/**
 * The run that a column shows.
 *
 * @param earlier the same engine's run from before a control was moved
 */
public record ShownRun(Recording recording, Optional<Earlier> earlier) {
    /** The value is the one that the control had, in its own words. */
    public record Earlier(Recording recording, String value) {}
}
