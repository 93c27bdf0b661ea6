package synclab.ui.internal.scenarios;

import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.scene.control.Label;
import javafx.util.Duration;
import synclab.stage.internal.messages.Messages;

/** Says that a rerun is under way, but only once it has taken long enough to notice. */
public final class BusyMark extends Label {
    public BusyMark(ReadOnlyBooleanProperty busy) {
        super(Messages.get("busy"));
        getStyleClass().add("busy");
        setMinWidth(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
        setVisible(false);
        PauseTransition delay = new PauseTransition(Duration.millis(250));
        delay.setOnFinished(event -> setVisible(true));
        busy.addListener((property, old, isBusy) -> {
            setVisible(false);
            if (isBusy) {
                delay.playFromStart();
            } else {
                delay.stop();
            }
        });
    }
}
