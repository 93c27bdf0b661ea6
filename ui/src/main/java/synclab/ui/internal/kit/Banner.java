package synclab.ui.internal.kit;

import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** One message that floats over the panels until it is dismissed. */
public final class Banner extends HBox {
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

    private final Label text = new Label();
    private final PauseTransition reading = new PauseTransition(Duration.seconds(3));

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
        reading.setOnFinished(event -> hide());
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setMargin(this, new Insets(20, 20, 60, 20));
        hide();
    }

    public void showNote(String message) {
        show(message, false);
    }

    /** A note that goes away by itself, for news that comes often and needs no answer. */
    public void showBriefly(String message) {
        showNote(message);
        reading.playFromStart();
    }

    public void showError(String message) {
        show("⚠ " + message, true);
    }

    public void hide() {
        setVisible(false);
    }

    private void show(String message, boolean error) {
        reading.stop();
        text.setText(message);
        pseudoClassStateChanged(ERROR, error);
        setVisible(true);
    }
}
