package synclab.stage.internal.viewing;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.scene.StagePart;

/**
 * What the tour or a lesson has the stage show.
 *
 * @param eventKinds the events that are told
 * @param isSteered whether the student is player 1, at the keyboard, so that the run is made as it is shown
 */
public record StageFocus(List<RowKind> rows, Set<StagePart> parts, Set<StageEvent.Kind> eventKinds, boolean isSteered) {
    /** These rows, with nothing left out. */
    public static StageFocus whole(List<RowKind> rows) {
        return new StageFocus(rows, StagePart.all(), EnumSet.allOf(StageEvent.Kind.class), false);
    }
}
