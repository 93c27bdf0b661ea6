package synclab.ui.internal.columns;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.board.GridView;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.recording.Recording;

/** What one node shows: its name, its grid, what it is doing, and a strip of detail below. */
final class NodeScreen extends VBox {
    private static final int FOOTER_HEIGHT = 44;

    private final Label title = Widgets.styled(new Label(), "name");
    private final ComboBox<Integer> picker = Widgets.styled(new ComboBox<>(), "watch");
    private final GridView grid = new GridView();
    private final Label status = Widgets.styled(new Label(), "status");
    private List<String> names = List.of();
    private boolean showing;

    NodeScreen(String id, Region footer, IntConsumer onPick) {
        picker.setId(id + "-picker");
        picker.setVisible(false);
        Widgets.explain(picker, "watch");
        picker.valueProperty().addListener((property, old, player) -> {
            if (player != null && !showing) {
                onPick.accept(player);
            }
        });
        grid.setId(id + "-grid");
        status.setId(id + "-status");
        status.setMaxWidth(Double.MAX_VALUE);
        footer.setMinHeight(FOOTER_HEIGHT);
        footer.setPrefHeight(FOOTER_HEIGHT);
        footer.setMaxHeight(FOOTER_HEIGHT);
        getStyleClass().add("screen");
        getChildren()
                .addAll(Widgets.styled(new StackPane(title, picker), "caption"), Widgets.growing(grid), status, footer);
        setMinSize(0, 0);
    }

    GridView grid() {
        return grid;
    }

    void showTitle(String text) {
        title.setText(text);
    }

    /** Names the player whose screen this is. If there is a choice, the name is a picker. */
    void showPlayer(Recording recording, int player, boolean choosable) {
        List<String> wanted = IntStream.rangeClosed(1, recording.seats())
                .mapToObj(seat -> nameOf(recording, seat))
                .toList();
        showing = true;
        title.setText(wanted.get(player - 1));
        title.setVisible(!choosable);
        picker.setVisible(choosable);
        if (!wanted.equals(names)) {
            names = wanted;
            picker.setValue(null);
            picker.getItems()
                    .setAll(IntStream.rangeClosed(1, wanted.size()).boxed().toList());
            picker.setConverter(Widgets.converter(seat -> wanted.get(seat - 1)));
        }
        picker.setValue(player);
        showing = false;
    }

    void showStatus(StatusTone tone, String text) {
        tone.show(status, text);
        grid.setAccessibleText(title.getText() + ": " + text);
    }

    private static String nameOf(Recording recording, int seat) {
        if (!recording.seat(seat).plays()) {
            return Messages.get("spectator", seat);
        }
        if (recording.isHost(seat)) {
            return Messages.get(RecoverySettings.migrates(recording.scenario()) ? "host.first" : "host", seat);
        }
        return Messages.get(recording.engine().hasPeers() ? "peer" : "client", seat);
    }
}
