package synclab.ui.internal.stage;

import javafx.scene.Node;
import synclab.stage.internal.viewing.StageFocus;

/**
 * The tour or a lesson, in charge of the stage.
 *
 * @param panel stands beside the rows, and brings its own controls
 */
public record StageGuide(Node panel, StageFocus focus) {}
