package synclab.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The top of the window: which scenario this is, what it shows, and the way into keyboard play. */
final class ScenarioBar extends HBox {
    private final Button picker;
    private final Tooltip whole = Ui.tooltip("");
    private final Label description = Ui.styled(new Label(), Styles.TEXT_MUTED);

    ScenarioBar(Workbench model, KeyboardPlay keyboard, ScenarioFiles files, ScenarioBrowser browser) {
        picker = Ui.button("scenario", browser::open);
        picker.setMnemonicParsing(false);
        picker.setGraphic(Ui.styled(new Region(), "chevron"));
        description.setId("description");
        description.setWrapText(true);
        description.setMaxWidth(Double.MAX_VALUE);
        description.setPrefWidth(0);
        Runnable describe =
                () -> show(model.current().get(), keyboard.active().get());
        model.current().addListener((property, old, entry) -> describe.run());
        keyboard.active().addListener((property, old, active) -> describe.run());
        describe.run();

        SplitMenuButton play = playButton(model, keyboard);
        keyboard.active()
                .addListener(
                        (property, old, active) -> play.setText(Messages.get(active ? "keyboard.stop" : "keyboard")));

        getStyleClass().addAll("bar", "top");
        getChildren()
                .addAll(
                        Ui.rigid(Ui.styled(new Label("SyncLab"), "brand")),
                        picker,
                        Ui.button("open", files::open),
                        saveButton(files),
                        Ui.growing(description),
                        new BusyMark(model.busy()),
                        play);
    }

    /** Puts these before the last button. */
    void offer(Node... ways) {
        getChildren().addAll(getChildren().size() - 1, List.of(ways));
    }

    /** Its arrow leads to a real game. */
    private SplitMenuButton playButton(Workbench model, KeyboardPlay keyboard) {
        MenuItem host = new MenuItem(Messages.get("keyboard-host"));
        host.setId("keyboard-host");
        host.setOnAction(event -> {
            keyboard.standDown();
            GameWindow.host(getScene().getWindow(), model.scenario());
        });
        MenuItem join = new MenuItem(Messages.get("keyboard-join"));
        join.setId("keyboard-join");
        join.setOnAction(event -> {
            keyboard.standDown();
            GameWindow.join(getScene().getWindow());
        });
        SplitMenuButton play = Ui.styled(new SplitMenuButton(host, join), Styles.ACCENT);
        play.setId("keyboard");
        play.setText(Messages.get("keyboard"));
        play.setOnAction(event -> keyboard.toggle());
        return Ui.explain(Ui.rigid(play), "keyboard");
    }

    private static SplitMenuButton saveButton(ScenarioFiles files) {
        MenuItem replay = new MenuItem(Messages.get("replay"));
        replay.setId("replay");
        replay.setOnAction(event -> files.saveReplay());
        SplitMenuButton save = new SplitMenuButton(replay);
        save.setId("save");
        save.setText(Messages.get("save"));
        save.setOnAction(event -> files.save());
        return Ui.explain(Ui.rigid(save), "save");
    }

    private void show(Library.Entry entry, boolean playing) {
        picker.setText(entry.label());
        description.setText(playing ? Messages.get("keyboard.hint") : entry.description());
        whole.setText(description.getText());
        description.setTooltip(description.getText().isEmpty() ? null : whole);
    }
}
