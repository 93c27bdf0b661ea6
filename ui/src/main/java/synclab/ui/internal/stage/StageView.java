package synclab.ui.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import synclab.stage.internal.play.Mishap;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRun;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;

/** The body of the stage: its rows, and beside them the panel of the tour or a lesson. */
public final class StageView extends BorderPane {
    final Playback playback;
    final Spotlight spotlight;
    final List<Consumer<StageEvent>> onEventChosen = new ArrayList<>();

    private final StageModel model;
    private final List<RowView> rows = new ArrayList<>();
    private final VBox stack = Widgets.styled(new VBox(), "stage-rows");
    private final StackPane centre;
    private final List<Runnable> onMoment = new ArrayList<>();

    public StageView(StageModel model, ScenarioModel scenarios, Playback playback) {
        this.model = model;
        this.playback = playback;
        this.spotlight = new Spotlight(model, playback);
        for (int index = 0; index < 2; index++) {
            int row = index;
            rows.add(Widgets.growing(new RowView(
                    this,
                    row,
                    kind -> scenarios.changeWatchList(watchList -> watchList.withEngine(row, kind.engine)))));
        }
        stack.setMinSize(0, 0);
        stack.visibleProperty().bind(spotlight.visibleProperty().not());
        centre = new StackPane(stack, spotlight);
        centre.setMinSize(0, 0);
        setCenter(centre);
        setMinSize(0, 0);
        getStyleClass().add("stage");

        model.run().addListener((property, old, run) -> showRun(requireNonNull(run)));
        model.guide().addListener((property, old, guide) -> {
            spotlight.close();
            setRight(guide == null ? null : guide.panel());
        });
        scenarios.onOpen(spotlight::close);
        playback.now().addListener((property, old, now) -> showMoment());
        playback.end().addListener((property, old, end) -> showMoment());
        playback.playing().addListener((property, old, playing) -> showMoment());
        spotlight.visibleProperty().addListener((property, old, visible) -> showMoment());
    }

    public StageModel model() {
        return model;
    }

    public Spotlight spotlight() {
        return spotlight;
    }

    /** Runs the action each time that the stage has been drawn for a moment of an up-to-date run. */
    public void onMoment(Runnable action) {
        onMoment.add(action);
    }

    public void onEventChosen(Consumer<StageEvent> handler) {
        onEventChosen.add(handler);
    }

    /** Pauses at a moment of the round that is in the top row, and explains it there. The run must be complete. */
    public void explain(Mishap moment) {
        playback.pauseAt(moment.micros());
        moment.eventAmong(requireNonNull(model.run().get()).rows().get(0).events())
                .ifPresent(rows.get(0)::choose);
    }

    /** Lays a card over the events, for as long as the card is visible. */
    public void offer(Node card) {
        StackPane.setAlignment(card, Pos.TOP_RIGHT);
        centre.getChildren().add(1, card);
    }

    void showMoment() {
        if (getScene() == null) {
            return;
        }
        model.catchUp().ifPresent(run -> {
            if (spotlight.isVisible()) {
                spotlight.showMoment();
            } else {
                rows.subList(0, run.rows().size()).forEach(RowView::showMoment);
            }
            if (!model.awaited().get()) {
                onMoment.forEach(Runnable::run);
            }
        });
    }

    private void showRun(StageRun run) {
        List<RowView> used = rows.subList(0, run.rows().size());
        if (!used.equals(stack.getChildren())) {
            stack.getChildren().setAll(used);
        }
        for (int index = 0; index < used.size(); index++) {
            used.get(index)
                    .showRun(run.rows().get(index), model.focus(), model.guide().get() != null);
        }
        spotlight.closeUp().moveTo(run);
        showMoment();
    }
}
