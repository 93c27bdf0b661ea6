package synclab.ui.internal.window;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;

/** The controls on the left and the results on the right. On a projector they take turns in one column. */
final class SidePanels {
    /** The panel that the single column shows on a projector. */
    enum SideTab {
        CONTROLS,
        RESULTS
    }

    private final BorderPane window;
    private final Node results;
    private final StackPane slot = new StackPane();
    private final SegmentedButtons<SideTab> turns =
            new SegmentedButtons<>("side", List.of(SideTab.values()), this::turnTo);
    private Node controls;

    SidePanels(BorderPane window, Node controls, Node results) {
        this.window = window;
        this.controls = controls;
        this.results = results;
        if (Styling.look().projector()) {
            slot.setMinHeight(0);
            window.setLeft(Widgets.styled(new VBox(turns, Widgets.growing(slot)), "side", "turns"));
        } else {
            window.setRight(results);
        }
        showControls(controls);
    }

    void showControls(Node shown) {
        controls = shown;
        if (Styling.look().projector()) {
            turnTo(SideTab.CONTROLS);
        } else {
            window.setLeft(shown);
        }
    }

    private void turnTo(SideTab side) {
        turns.show(side);
        slot.getChildren().setAll(List.of(side == SideTab.CONTROLS ? controls : results));
    }
}
