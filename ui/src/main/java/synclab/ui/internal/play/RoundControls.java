package synclab.ui.internal.play;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import synclab.stage.internal.play.Round;
import synclab.stage.internal.play.RoundSetup;
import synclab.stage.internal.play.RoundWords;
import synclab.ui.internal.controls.DeclaredControls;
import synclab.ui.internal.controls.SettingControl;
import synclab.ui.internal.kit.SegmentedButtons;
import synclab.ui.internal.kit.Widgets;

/** The Play screen's side panel: what to play, on what network, and the way to a real game. */
final class RoundControls extends VBox {
    private final RoundModel model;
    private final SegmentedButtons<RoundSetup.Mode> modes;
    private final SegmentedButtons<RoundSetup.Opponent> opponents;
    private final Label about = Widgets.styled(Widgets.prose(""), "about");
    private final Button start;

    RoundControls(
            RoundModel model,
            BiConsumer<RoundSetup.Mode, RoundSetup.Opponent> prepare,
            Runnable startOrStop,
            Button chooseRecording,
            List<Button> realGames) {
        this.model = model;
        modes = new SegmentedButtons<>(
                "play.mode",
                List.of(RoundSetup.Mode.values()),
                mode -> prepare.accept(mode, model.round().setup().opponent()));
        opponents = new SegmentedButtons<>(
                "play.opponent",
                List.of(RoundSetup.Opponent.values()),
                opponent -> prepare.accept(model.round().setup().mode(), opponent));
        List<SettingControl<?>> sliders = RoundSetup.LINK_SETTINGS.stream()
                .<SettingControl<?>>map(setting -> DeclaredControls.brief(setting, model.network))
                .toList();
        model.network.current().addListener((property, old, entry) -> sliders.forEach(SettingControl::refresh));
        sliders.forEach(SettingControl::refresh);
        about.setId("play-about");
        start = Widgets.styled(Widgets.button("play.start", startOrStop), Styles.ACCENT, "start");
        start.setMaxWidth(Double.MAX_VALUE);

        getStyleClass().addAll("side", "round-controls");
        getChildren().addAll(Widgets.heading("play.mode"), modes, about, Widgets.heading("play.opponent"), opponents);
        getChildren().add(Widgets.heading("play.network"));
        getChildren().addAll(sliders);
        chooseRecording.setMaxWidth(Double.MAX_VALUE);
        getChildren().addAll(chooseRecording, start, Widgets.growing(new Region()), Widgets.heading("play.real"));
        getChildren().add(new HBox(6, realGames.toArray(new Button[0])));
    }

    void refresh() {
        Round round = model.round();
        RoundSetup setup = round.setup();
        modes.show(setup.mode());
        opponents.show(setup.opponent());
        modes.setDisable(round.isUnderWay());
        opponents.setDisable(round.isUnderWay());
        start.setDisable(round.phase() == Round.Phase.GUESSING);
        about.setText(RoundWords.aboutModeOf(round));
        start.setText(RoundWords.buttonOf(round, false));
    }
}
