package synclab.ui.internal.stage;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.ui.internal.controls.DeclaredControls;
import synclab.ui.internal.controls.GamePicker;
import synclab.ui.internal.controls.SettingControl;
import synclab.ui.internal.kit.FocusOrigin;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.kit.WindowScreen;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.PlaybackKeys;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.scenarios.BusyMark;
import synclab.ui.internal.scenarios.ScenarioBar;

/** The stage as a screen of the window: its top bar, with the two sliders that matter most, and its keys. */
public final class StageScreen implements WindowScreen {
    private final StageView view;
    private final StageModel model;
    private final Playback playback;
    private final Node playbackBar;
    private final HBox bar = Widgets.styled(new HBox(), "bar", "top", "stage-bar");

    /** The buttons go at the right end of the bar. */
    public StageScreen(StageView view, ScenarioModel scenarios, Runnable browse, Node playbackBar, List<Node> buttons) {
        this.view = view;
        this.model = view.model();
        this.playback = view.playback;
        this.playbackBar = playbackBar;

        Button picker = ScenarioBar.picker(browse);
        List<SettingControl<?>> sliders = List.of(
                DeclaredControls.brief(Settings.LATENCY_MS, scenarios),
                DeclaredControls.brief(Settings.SPEED_PERCENT, scenarios));
        Tooltip description = Widgets.tooltip("");
        description.setOnShowing(event -> description.setText(
                (scenarios.current().get().description() + "\n" + Messages.get("scenario.tip")).strip()));
        picker.setTooltip(description);
        Runnable refresh = () -> {
            picker.setText(scenarios.current().get().label());
            sliders.forEach(SettingControl::refresh);
        };
        scenarios.current().addListener((property, old, entry) -> refresh.run());
        refresh.run();

        // In large type the sliders need the room, and Details has the same menu.
        List<Node> pickers = Styling.look().projector()
                ? List.of(picker)
                : List.of(
                        captioned("scenario", picker),
                        captioned("game", Widgets.styled(GamePicker.of("stage-game", scenarios), "game")));
        HBox free = Widgets.styled(new HBox(), "stage-controls");
        free.getChildren().addAll(pickers);
        free.getChildren().addAll(sliders);
        // A guide brings its own scenario and controls.
        model.guide().addListener((property, old, guide) -> {
            free.getChildren().setAll(guide == null ? pickers : List.of());
            free.getChildren().addAll(guide == null ? sliders : List.of());
            placePlaybackBar();
        });
        bar.getChildren().addAll(ScenarioBar.brand(), Widgets.growing(free), new BusyMark(model.awaited()));
        bar.getChildren().addAll(buttons);
    }

    @Override
    public Node bar() {
        return bar;
    }

    @Override
    public Node body() {
        return view;
    }

    @Override
    public void enter() {
        placePlaybackBar();
        model.start();
    }

    @Override
    public void leave() {
        view.spotlight().close();
        view.setBottom(null);
        playbackBar.setVisible(true);
        model.stop();
    }

    @Override
    public boolean isBusy() {
        return model.isBusy();
    }

    @Override
    public Optional<Runnable> actionFor(KeyEvent event, FocusOrigin focus) {
        if (model.isSteered()) {
            return Optional.of(KeyboardPlay.buttonOf(event.getCode()))
                    .filter(button -> Buttons.holds(button, Chords.DIRECTIONS))
                    .map(button -> () -> model.steer((keys, millis) -> keys.press(button, millis)));
        }
        return view.spotlight().actionFor(event.getCode()).or(() -> PlaybackKeys.actionFor(event, focus, playback));
    }

    @Override
    public void release(KeyCode key) {
        model.steer((keys, millis) -> keys.release(KeyboardPlay.buttonOf(key), millis));
    }

    /** A run that is being played has no future to move to. The bar keeps its room, so that nothing else moves. */
    private void placePlaybackBar() {
        if (view.getScene() != null) {
            view.setBottom(playbackBar);
            playbackBar.setVisible(!model.isSteered());
        }
    }

    /** A game and its scenario often have the same name, so each menu says what it chooses. */
    private static Node captioned(String key, Node menu) {
        return Widgets.styled(new VBox(new Label(Messages.get(key)), menu), "captioned");
    }
}
