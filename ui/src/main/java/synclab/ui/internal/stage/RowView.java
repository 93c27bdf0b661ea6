package synclab.ui.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.scene.RowMoment;
import synclab.stage.internal.scene.RowScene;
import synclab.stage.internal.scene.StageLabels;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.kit.Picker;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.painter.PictureView;
import synclab.ui.internal.recording.WatchList;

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
    private @Nullable StageRecording recording;
    private @Nullable StageEvent chosen;
    private Set<StagePart> parts = StagePart.all();
    private Set<StageEvent.Kind> kinds = Set.of();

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
        follow = StageWidgets.button(id + "-follow", "follow", () -> stage.spotlight.followNext(index));
        repair = StageWidgets.button(id + "-repair", "repair", this::unfoldRepair);
        picture.setId(id + "-picture");
        picture.onLink(link -> stage.spotlight.follow(index, link.player(), link.number()));
        events = new EventCard(id, this::choose);
        HBox header = new HBox(Widgets.rigid(title), motto, Widgets.growing(new Region()), next, follow, repair);
        main = new VBox(Widgets.styled(header, "row-header"), Widgets.growing(picture));
        main.setMinSize(0, 0);
        setCenter(main);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    void showRun(StageRecording shown, @Nullable StageGuide guide) {
        if (recording == null || recording.kind() != shown.kind()) {
            getStyleClass().setAll("stage-row", shown.kind().engine.key() + "-engine");
        }
        recording = shown;
        chosen = null;
        parts = guide == null ? StagePart.all() : guide.parts();
        kinds = guide == null ? EnumSet.allOf(StageEvent.Kind.class) : guide.eventKinds();
        title.show(
                guide == null ? WatchList.ENGINES.stream().map(RowKind::of).toList() : List.of(shown.kind()),
                shown.kind());
        title.setDisable(guide != null);
        motto.setText(new StageLabels(shown, StageWidgets.words()).motto());
        boolean told = parts.contains(StagePart.EVENTS);
        boolean repairs = shown.kind() == RowKind.ROLLBACK
                || (shown.kind() == RowKind.STATESYNC && shown.scenario().get(Settings.PREDICTION));
        StageWidgets.setShown(next, told);
        StageWidgets.setShown(follow, parts.contains(StagePart.FOLLOW));
        StageWidgets.setShown(repair, parts.contains(StagePart.REPAIR) && repairs);
        placeEvents(told && guide == null, told && guide != null);
    }

    void showMoment(long micros, boolean playing) {
        StageRecording shown = requireNonNull(recording);
        RowMoment moment = new RowMoment(shown, micros, playing, parts, Optional.empty(), StageWidgets.words());
        picture.show((width, height) -> RowScene.draw(moment, width, height));
        if (chosen != null && chosen.micros() != micros) {
            chosen = null;
        }
        events.show(shown, micros, kinds, Optional.ofNullable(chosen), playing);
        if (shown.isComplete()) {
            next.setDisable(!shown.events().hasAny(kinds::contains));
            repair.setDisable(!shown.events().hasAny(StageEvent.Kind::isRepair));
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
        requireNonNull(recording)
                .events()
                .next(stage.playback.nowMicros(), kinds::contains)
                .ifPresent(this::choose);
    }

    void choose(StageEvent event) {
        stage.playback.pauseAt(event.micros());
        chosen = event;
        stage.showMoment();
        stage.onEventChosen.forEach(handler -> handler.accept(event));
    }

    /** Unfolds the repair that is being explained, or else the next one. */
    private void unfoldRepair() {
        StageRecording shown = requireNonNull(recording);
        events.told()
                .filter(event -> event.kind().isRepair())
                .or(() -> shown.events().next(stage.playback.nowMicros(), StageEvent.Kind::isRepair))
                .ifPresent(event -> {
                    choose(event);
                    stage.spotlight.unfold(shown, event);
                });
    }
}
