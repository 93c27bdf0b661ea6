package synclab.ui.internal.kit;

import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Tracks whether the focused control was reached by keyboard or by mouse. JavaFX's own {@code focusVisible} will not
 * do: it stays on when the control is then clicked, and goes off when a row of buttons passes the focus along.
 */
public final class FocusOrigin {
    private boolean keyWasLast;
    private boolean byKey;

    public FocusOrigin(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> keyWasLast = true);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            keyWasLast = false;
            byKey = false;
        });
        scene.focusOwnerProperty().addListener((property, old, owner) -> byKey = keyWasLast);
    }

    public boolean isKeyboard() {
        return byKey;
    }
}
