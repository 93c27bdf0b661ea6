package synclab.ui.internal.kit;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.messages.Messages;

/** Shorthand for building scenes. */
public final class Widgets {
    private Widgets() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Makes a node take up the spare room in its HBox or VBox. */
    public static <N extends Node> N growing(N node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Keeps a region from being laid out narrower than it prefers. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Adds the message {@code key.tip} as a tooltip, if there is one. */
    public static <C extends Control> C explain(C control, String key) {
        Messages.find(key + ".tip").ifPresent(text -> {
            Tooltip tip = tooltip(text);
            control.setTooltip(tip);
            if (control instanceof MenuButton menu) {
                // The tooltip would cover the open menu's first items, and take the click meant for them.
                menu.showingProperty().addListener((property, old, open) -> {
                    tip.hide();
                    menu.setTooltip(open ? null : tip);
                });
            }
            control.setAccessibleHelp(text);
            if (!(control instanceof Labeled) && control.getAccessibleText() == null) {
                control.setAccessibleText(text);
            }
        });
        return control;
    }

    public static Tooltip tooltip(String text) {
        Tooltip tip = new Tooltip(text);
        tip.setShowDelay(Duration.millis(300));
        tip.setShowDuration(Duration.INDEFINITE);
        tip.setWrapText(true);
        tip.setMaxWidth(340);
        return tip;
    }

    public static Button button(String key, Runnable action) {
        Button button = new Button(Messages.get(key));
        button.setId(key.replace('.', '-'));
        button.setOnAction(event -> action.run());
        return explain(rigid(button), key);
    }

    public static Label heading(String key) {
        return rigid(styled(new Label(Messages.get(key)), "heading"));
    }

    public static Label hint(String text) {
        return styled(prose(text), "hint");
    }

    /** Text that wraps, and is never cut short. */
    public static Label prose(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Makes a row with one node at each end. */
    public static HBox spread(Node left, Node right) {
        HBox row = new HBox(left, growing(new Region()), right);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static GridPane evenColumns(List<? extends Node> nodes) {
        GridPane grid = styled(new GridPane(), "columns");
        grid.setMinSize(0, 0);
        grid.getRowConstraints().add(share(100));
        for (Node node : nodes) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100.0 / nodes.size());
            grid.add(node, grid.getColumnConstraints().size(), 0);
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    /** Fills a grid with rows that take these shares of its height. */
    public static void stack(GridPane grid, List<? extends Node> nodes, List<Integer> percents) {
        ColumnConstraints column = new ColumnConstraints();
        column.setPercentWidth(100);
        grid.getColumnConstraints().setAll(List.of(column));
        grid.getRowConstraints().clear();
        grid.getChildren().clear();
        grid.setMinSize(0, 0);
        for (int row = 0; row < nodes.size(); row++) {
            grid.add(nodes.get(row), 0, row);
            grid.getRowConstraints().add(share(percents.get(row)));
        }
    }

    /** Names the items of a combo box that cannot be typed in. */
    public static <T> StringConverter<T> converter(Function<T, String> name) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : name.apply(value);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("This picker is not editable");
            }
        };
    }

    private static RowConstraints share(int percent) {
        RowConstraints row = new RowConstraints();
        row.setPercentHeight(percent);
        return row;
    }
}
