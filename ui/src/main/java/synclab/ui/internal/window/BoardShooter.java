package synclab.ui.internal.window;

import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import synclab.stage.internal.keys.ControlScheme;
import synclab.ui.internal.board.GridView;
import synclab.ui.internal.kit.PointerButtons;
import synclab.ui.internal.model.KeyboardPlay;

/** Lets the mouse shoot during keyboard play. It aims from where the board under the pointer has player 1. */
record BoardShooter(Node columns, KeyboardPlay keyboard) implements PointerButtons.Shooter {
    @Override
    public OptionalInt angleTo(Point2D point) {
        if (keyboard.active().get() && keyboard.controls() == ControlScheme.AIMED) {
            for (Node part : columns.lookupAll(".screen > *")) {
                Point2D inside = part.sceneToLocal(columns.localToScene(point));
                if (part instanceof GridView board && board.getLayoutBounds().contains(inside)) {
                    return board.angleFrom(1, inside);
                }
            }
        }
        return OptionalInt.empty();
    }

    @Override
    public void press(int button) {
        keyboard.press(button);
    }

    @Override
    public void aim(int degrees) {
        keyboard.aim(degrees);
    }

    @Override
    public void release(int button) {
        keyboard.release(button);
    }
}
