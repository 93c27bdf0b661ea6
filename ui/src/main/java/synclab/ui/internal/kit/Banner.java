package synclab.ui.internal.kit;

import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** One message that floats over the panels until it is dismissed. */
public final class Banner extends HBox {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

    private final Label text = new Label();

    public Banner() {
        this("banner");
    }

    public Banner(String id) {
        text.setId(id);
        text.setMnemonicParsing(false);
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        getStyleClass().add("banner");
        getChildren().addAll(Widgets.growing(text), Widgets.button("dismiss", this::hide));
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setMargin(this, new Insets(20, 20, 60, 20));
        hide();
    }

    public void showNote(String message) {
        show(message, false);
    }

    public void showError(String message) {
        show("⚠ " + message, true);
    }

    public void hide() {
        setVisible(false);
    }

    private void show(String message, boolean error) {
        text.setText(message);
        pseudoClassStateChanged(ERROR, error);
        setVisible(true);
    }
}
