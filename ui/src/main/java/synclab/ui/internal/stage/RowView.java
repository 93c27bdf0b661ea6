package synclab.ui.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.scene.RowMoment;
import synclab.stage.internal.scene.RowScene;
import synclab.stage.internal.scene.StageLabels;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.viewing.RowStory;
import synclab.stage.internal.viewing.StageFocus;
import synclab.stage.internal.viewing.WatchList;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.painter.PictureView;

/** One engine's row: its name and buttons, its picture, and its events. */
final class RowView extends BorderPane {
    private final StageView stage;
    private final Picker<RowKind> title;
    private final Label motto = Widgets.styled(new Label(), "motto");
    private final Button next;
    private final Button follow;
    private final Button repair;
    private final PictureView picture = new PictureView();
    private final VBox main;
    private final EventCard events;
    private @Nullable RowStory story;

    RowView(StageView stage, int index, Consumer<RowKind> onEngine) {
        this.stage = stage;
        String id = "row-" + index;
        title = new Picker<>(
                id + "-engine",
                StageWords::keyOf,
                kind -> StageWidgets.words().get("row." + StageWords.keyOf(kind)),
                onEngine);
        title.getStyleClass().add("title");
        motto.setId(id + "-motto");
        next = StageWidgets.button(id + "-next", "events.next", this::chooseNext);
        follow = StageWidgets.button(
                id + "-follow",
                "follow",
                () -> stage.spotlight.closeUp().followNext(requireNonNull(story).recording()));
        repair = StageWidgets.button(id + "-repair", "repair", this::unfoldRepair);
        picture.setId(id + "-picture");
        picture.onLink(
                link -> stage.spotlight.closeUp().follow(requireNonNull(story).recording(), link));
        events = new EventCard(id, this::choose);
        HBox header = new HBox(Widgets.rigid(title), motto, Widgets.growing(new Region()), next, follow, repair);
        main = new VBox(Widgets.styled(header, "row-header"), Widgets.growing(picture));
        main.setMinSize(0, 0);
        setCenter(main);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    void showRun(StageRecording shown, StageFocus focus, boolean isGuided) {
        if (story == null || story.recording().kind() != shown.kind()) {
            getStyleClass().setAll("stage-row", shown.kind().engine.key() + "-engine");
        }
        RowStory fresh = new RowStory(shown, focus);
        story = fresh;
        title.show(
                isGuided
                        ? List.of(shown.kind())
                        : WatchList.ENGINES.stream().map(RowKind::of).toList(),
                shown.kind());
        title.setDisable(isGuided);
        motto.setText(new StageLabels(shown, StageWidgets.words()).motto());
        boolean told = fresh.shows(StagePart.EVENTS);
        StageWidgets.setShown(next, told);
        StageWidgets.setShown(follow, fresh.shows(StagePart.FOLLOW));
        StageWidgets.setShown(repair, fresh.shows(StagePart.REPAIR));
        placeEvents(told && !isGuided, told && isGuided);
    }

    void showMoment() {
        RowStory shown = requireNonNull(story);
        RowMoment moment = shown.momentAt(stage.playback, StageWidgets.words());
        picture.show((width, height) -> RowScene.draw(moment, width, height));
        if (shown.update(stage.playback, System.nanoTime())) {
            events.show(shown);
        }
        if (shown.recording().isComplete()) {
            next.setDisable(!shown.hasEvents());
            repair.setDisable(!shown.hasRepairs());
        }
    }

    private void placeEvents(boolean beside, boolean under) {
        if (beside != (getRight() != null) || under != (getBottom() != null)) {
            setRight(null);
            setBottom(null);
            events.setRoomy(beside);
            setRight(beside ? events : null);
            setBottom(under ? events : null);
        }
    }

    private void chooseNext() {
        requireNonNull(story).eventAfter(stage.playback.nowMicros()).ifPresent(this::choose);
    }

    void choose(StageEvent event) {
        requireNonNull(story).choose(event, stage.playback);
        stage.showMoment();
        stage.onEventChosen.forEach(handler -> handler.accept(event));
    }

    private void unfoldRepair() {
        RowStory shown = requireNonNull(story);
        shown.repairFrom(stage.playback.nowMicros()).ifPresent(event -> {
            choose(event);
            stage.spotlight.closeUp().unfold(shown.recording(), event);
        });
    }
}
