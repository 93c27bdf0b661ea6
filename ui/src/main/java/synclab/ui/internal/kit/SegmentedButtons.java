package synclab.ui.internal.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import synclab.stage.internal.messages.Messages;

/** A row of joined buttons, of which exactly one is down. */
public final class SegmentedButtons<T extends Enum<T>> extends HBox {
    private final List<T> values;
    private final ToggleGroup group = new ToggleGroup();

    /** A button's message key is {@code name.value}, and its id is the same with hyphens for dots. */
    public SegmentedButtons(String name, List<T> values, Consumer<T> onChoice) {
        this.values = values;
        for (T value : values) {
            ToggleButton button = new ToggleButton(Messages.get(name + "." + Messages.keyOf(value)));
            button.setId(name.replace('.', '-') + "-" + Messages.keyOf(value));
            button.setToggleGroup(group);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setMinWidth(USE_PREF_SIZE);
            button.getStyleClass().addAll(Styles.SMALL, shapeOf(values.indexOf(value)));
            button.setOnAction(event -> {
                button.setSelected(true);
                onChoice.accept(value);
            });
            Messages.find(name).ifPresent(title -> button.setAccessibleText(title + ": " + button.getText()));
            getChildren().add(Widgets.growing(button));
        }
        getStyleClass().add("segments");
        addEventFilter(KeyEvent.KEY_PRESSED, this::step);
    }

    public void show(T value) {
        group.selectToggle(group.getToggles().get(values.indexOf(value)));
    }

    private String shapeOf(int index) {
        if (index == 0) {
            return Styles.LEFT_PILL;
        }
        return index == values.size() - 1 ? Styles.RIGHT_PILL : Styles.CENTER_PILL;
    }

    /** Handles the arrow keys. JavaFX's own handling would select the next button without running its action. */
    private void step(KeyEvent event) {
        if (event.getCode().isArrowKey()) {
            event.consume();
            int by = event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.UP ? -1 : 1;
            int index = Math.floorMod(group.getToggles().indexOf(group.getSelectedToggle()) + by, values.size());
            ToggleButton neighbour = (ToggleButton) getChildren().get(index);
            neighbour.requestFocus();
            neighbour.fire();
        }
    }
}
