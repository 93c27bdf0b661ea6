package synclab.ui.internal.columns;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.SpecialCase;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.chart.TimeChart;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.lens.LensPane;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lens.ShownRun;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.model.Baseline;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.packets.PacketPane;
import synclab.ui.internal.recording.FaultyParts;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;

/** One engine's column: its screens, then a lens, then its packets. */
abstract class EnginePanel extends VBox {
    final Engine engine;
    final ScenarioModel model;

    private final Picker<Engine> title;
    private final Label motto = Widgets.styled(new Label(), Styles.TEXT_MUTED);
    private final Label faulty = Widgets.rigid(Widgets.styled(new Label(), "name"));
    private final StackPane screens = new StackPane();
    private final LensPane lens;
    private final PacketPane packets;
    private final EarlyFinish finish;

    EnginePanel(Engine engine, ScenarioModel model, LensSelection selection, Playback playback) {
        this.engine = engine;
        this.model = model;
        title = new Picker<>(
                engine.key() + "-engine",
                Engine::key,
                Messages::nameOf,
                chosen -> model.changeWatchList(watchList -> watchList.engines().contains(engine)
                        ? watchList.withEngine(watchList.engines().indexOf(engine), chosen)
                        : watchList));
        title.show(WatchList.ENGINES, engine);
        title.disableProperty().bind(model.enginesFixed());
        motto.setId(engine.key() + "-motto");
        finish = new EarlyFinish(engine);
        faulty.setId(engine.key() + "-faulty");
        faulty.managedProperty().bind(faulty.visibleProperty());
        motto.visibleProperty()
                .bind(finish.badge
                        .visibleProperty()
                        .or(faulty.visibleProperty())
                        .not());
        motto.managedProperty().bind(motto.visibleProperty());
        HBox header = new HBox(
                6,
                Widgets.explain(Widgets.rigid(Widgets.styled(title, "title")), "engine"),
                faulty,
                motto,
                finish.badge);
        header.setAlignment(Pos.CENTER_LEFT);

        lens = new LensPane(engine, selection, playback);
        packets = new PacketPane(engine, selection.packets());
        screens.setMinSize(0, 0);
        GridPane body = Widgets.styled(new GridPane(), "body");
        StackPane wire = new StackPane(packets, finish.notice);
        wire.setMinSize(0, 0);
        // On a projector the captions take more height, so the screens get a larger share to stay the same size.
        Widgets.stack(
                body,
                List.of(screens, lens, wire),
                Styling.look().projector() ? List.of(51, 33, 16) : List.of(46, 37, 17));

        getStyleClass().addAll("engine", engine.key() + "-engine");
        getChildren().addAll(header, Widgets.growing(body));
        setMinSize(0, 0);
    }

    final void arrange(List<? extends Node> row) {
        screens.getChildren().setAll(Widgets.evenColumns(row));
    }

    final void showRun(RecordedRuns runs, Optional<Baseline.EarlierRuns> earlier) {
        ShownRun run = new ShownRun(
                runs.of(engine),
                earlier.map(old -> new ShownRun.Earlier(old.runs().of(engine), old.value())));
        title.show(WatchList.offeredFor(runs.scenario()), engine);
        motto.setText(SpecialCase.words(runs.scenario(), "engine." + engine.key() + ".motto"));
        Optional<FaultyParts> fault = runs.of(engine).labFault();
        faulty.setVisible(fault.isPresent());
        fault.map(FaultyParts::number)
                .ifPresent(number -> StatusTone.BAD.show(
                        faulty,
                        number.isPresent()
                                ? Messages.get("lab.broken", number.getAsInt())
                                : Messages.get("lab.faulty")));
        packets.showRun(runs.of(engine));
        finish.showRun(runs);
        prepareScreens(run);
        lens.showRun(run);
    }

    final List<TimeChart> charts() {
        return lens.charts();
    }

    final void showMoment(RecordedRuns runs, long micros) {
        Recording recording = runs.of(engine);
        showScreens(recording, micros);
        lens.showMoment(recording, micros);
        packets.showMoment(recording, micros);
        finish.showMoment(micros);
    }

    /** Sets up what does not depend on the playhead. */
    abstract void prepareScreens(ShownRun run);

    /** Draws the screens at a moment. It is called for every frame of playback, so it must be quick. */
    abstract void showScreens(Recording recording, long micros);
}
