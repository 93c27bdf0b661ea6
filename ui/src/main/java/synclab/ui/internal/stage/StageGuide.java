package synclab.ui.internal.stage;

import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.scene.StagePart;

/**
 * The tour or a lesson, in charge of the stage.
 *
 * @param panel stands beside the rows, and brings its own controls
 * @param eventKinds the events that are told
 * @param isSteered whether the student is player 1, at the keyboard, so that the run is made as it is shown
 */
public record StageGuide(
        Node panel, List<RowKind> rows, Set<StagePart> parts, Set<StageEvent.Kind> eventKinds, boolean isSteered) {}
