package synclab.ui.internal.scenarios;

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
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.ScenarioLibrary;
import synclab.ui.internal.model.ScenarioModel;

/** The top of the window: which scenario this is, what it shows, and the way into keyboard play. */
public final class ScenarioBar extends HBox {
    private final Button picker;
    private final Tooltip whole = Widgets.tooltip("");
    private final Label description = Widgets.styled(new Label(), Styles.TEXT_MUTED);

    public ScenarioBar(ScenarioModel model, KeyboardPlay keyboard, ScenarioFiles files, ScenarioBrowser browser) {
        picker = picker(browser::open);

        description.setId("description");
        description.setWrapText(true);
        description.setMaxWidth(Double.MAX_VALUE);
        description.setPrefWidth(0);
        Runnable describe = () -> show(model.current().get(), keyboard.active().get());
        model.current().addListener((property, old, entry) -> describe.run());
        keyboard.active().addListener((property, old, active) -> describe.run());
        describe.run();

        Button play = Widgets.styled(Widgets.button("keyboard", keyboard::toggle), Styles.ACCENT);
        keyboard.active()
                .addListener(
                        (property, old, active) -> play.setText(Messages.get(active ? "keyboard.stop" : "keyboard")));

        getStyleClass().addAll("bar", "top");
        getChildren()
                .addAll(
                        brand(),
                        picker,
                        Widgets.button("open", files::open),
                        saveButton(files),
                        Widgets.growing(description),
                        new BusyMark(model.busy()),
                        play);
    }

    public static Label brand() {
        return Widgets.rigid(Widgets.styled(new Label("SyncLab"), "brand"));
    }

    /** The button that names the scenario, and opens the list of them. */
    public static Button picker(Runnable browse) {
        Button picker = Widgets.button("scenario", browse);
        picker.setMnemonicParsing(false);
        picker.setGraphic(Widgets.styled(new Region(), "chevron"));
        return picker;
    }

    /** Adds these to the bar, just before the play button. */
    public void addMenus(Node... menus) {
        getChildren().addAll(getChildren().size() - 1, List.of(menus));
    }

    private static SplitMenuButton saveButton(ScenarioFiles files) {
        MenuItem replay = new MenuItem(Messages.get("replay"));
        replay.setId("replay");
        replay.setOnAction(event -> files.saveReplay());
        SplitMenuButton save = new SplitMenuButton(replay);
        save.setId("save");
        save.setText(Messages.get("save"));
        save.setOnAction(event -> files.save());
        return Widgets.explain(Widgets.rigid(save), "save");
    }

    private static String hintFor(ScenarioLibrary.NamedScenario entry) {
        ControlScheme controls = ControlScheme.of(entry.scenario());
        return controls == ControlScheme.GRID ? "keyboard.hint" : "keyboard.hint." + Messages.keyOf(controls);
    }

    private void show(ScenarioLibrary.NamedScenario entry, boolean playing) {
        picker.setText(entry.label());
        description.setText(playing ? Messages.get(hintFor(entry)) : entry.description());
        whole.setText(description.getText());
        description.setTooltip(description.getText().isEmpty() ? null : whole);
    }
}
