package synclab.ui.internal.stage;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.recording.Journey;
import synclab.stage.internal.recording.RepairSteps;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.scene.RepairScene;
import synclab.stage.internal.scene.RowMoment;
import synclab.stage.internal.scene.RowScene;
import synclab.stage.internal.scene.StagePart;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.painter.PictureView;

/** Takes the place of the rows, to show one thing large: the journey of a key press, or the steps of a repair. */
public final class Spotlight extends VBox {
    /** A journey that is longer than this plays at the second slowest speed. */
    private static final long SHORT_JOURNEY_MICROS = 600_000;

    private final StageModel model;
    private final Playback playback;
    private final Label title = Widgets.styled(new Label(), "spotlight-title");
    private final HBox buttons = Widgets.styled(new HBox(), "row-header");
    private final PictureView picture = new PictureView();
    private final Label explanation = Widgets.styled(Widgets.prose(""), "spotlight-text");
    private final Button back = StageWidgets.button("repair-back", "repair.back", () -> step(-1));
    private final Button forward = StageWidgets.button("repair-next", "repair.next", () -> step(1));
    private final BooleanProperty journeyEnded = new SimpleBooleanProperty();
    private int row;
    private @Nullable Journey journey;
    private int inputNumber;
    private @Nullable RepairSteps repair;
    private int shownStep;
    private int speedBefore;
    private boolean wasPlaying;

    Spotlight(StageModel model, Playback playback) {
        this.model = model;
        this.playback = playback;
        title.setId("spotlight-title");
        explanation.setId("spotlight-text");
        picture.setId("spotlight-picture");
        picture.onLink(link -> follow(row, link.player(), link.number()));
        forward.getStyleClass().add(Styles.ACCENT);
        getChildren().addAll(buttons, explanation, Widgets.growing(picture));
        setMinSize(0, 0);
        setVisible(false);
    }

    /** Whether the playhead is at the end of the key press that is being followed. */
    public ReadOnlyBooleanProperty journeyEnded() {
        return journeyEnded;
    }

    void followNext(int rowIndex) {
        Journey.next(recordingOf(rowIndex), playback.nowMicros()).ifPresent(found -> follow(rowIndex, found));
    }

    void follow(int rowIndex, int player, int number) {
        Journey.of(recordingOf(rowIndex), player, number).ifPresent(found -> follow(rowIndex, found));
    }

    void unfold(StageRecording recording, StageEvent event) {
        open(recording, back, forward);
        repair = RepairSteps.of(recording, event);
        shownStep = 0;
        title.setText(EventText.headlineOf(recording, event, StageWidgets.words()));
        step(0);
    }

    /** A new run has the same key press, on a changed journey. It need not have the same repair. */
    void showRun(StageRun run, StageRun earlier) {
        Journey followed = journey;
        boolean sameRow = row < run.rows().size()
                && row < earlier.rows().size()
                && run.rows().get(row).kind() == earlier.rows().get(row).kind();
        if (followed == null || !sameRow) {
            close();
            return;
        }

        Journey.of(recordingOf(row), followed.player(), inputNumber)
                .ifPresentOrElse(found -> follow(row, found), this::close);
    }

    void showMoment(Set<StagePart> parts) {
        Journey followed = journey;
        if (followed == null) {
            return;
        }
        StageRecording recording = recordingOf(row);
        // Stop a tick after the last hop, when its move has been drawn.
        long end = Math.min(
                followed.endMicros() + recording.tick().microsOf(1) - 1,
                playback.end().get());
        if (playback.playing().get() && playback.nowMicros() >= end) {
            playback.pauseAt(end);
        }
        journeyEnded.set(playback.nowMicros() >= followed.endMicros());
        RowMoment moment = new RowMoment(
                recording,
                playback.nowMicros(),
                playback.playing().get(),
                parts,
                Optional.of(followed),
                StageWidgets.words());
        picture.show((width, height) -> RowScene.draw(moment, width, height));
    }

    Optional<Runnable> actionFor(KeyCode key) {
        if (!isVisible()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                switch (key) {
                    case ESCAPE -> this::close;
                    case LEFT, COMMA -> repair == null ? null : () -> step(-1);
                    case RIGHT, PERIOD -> repair == null ? null : () -> step(1);
                    case SPACE -> journeyEnded.get() ? this::replayJourney : null;
                    default -> null;
                });
    }

    /** Goes back to the rows, at the speed that they had. */
    public void close() {
        if (isVisible()) {
            journey = null;
            repair = null;
            journeyEnded.set(false);
            playback.speedPercent().set(speedBefore);
            setVisible(false);
            if (wasPlaying) {
                playback.play();
            }
        }
    }

    private void follow(int rowIndex, Journey found) {
        StageRecording recording = recordingOf(rowIndex);
        open(
                recording,
                StageWidgets.button("follow-again", "follow.again", this::replayJourney),
                StageWidgets.button("follow-another", "follow.another", () -> followNext(rowIndex)));
        playback.setRun(Math.max(playback.end().get(), recording.endMicros()), recording.tick(), false);
        playback.pauseAt(found.startMicros());
        row = rowIndex;
        journey = found;
        inputNumber = found.number() - recording.numberOffsetOf(found.player());
        title.setText(StageWidgets.words().get("following", found.player(), found.number()));
        StageWidgets.setShown(explanation, false);
        replayJourney();
    }

    private void replayJourney() {
        Journey followed = requireNonNull(journey);
        StageRecording recording = recordingOf(row);
        boolean isShort = followed.endMicros() - followed.startMicros() <= SHORT_JOURNEY_MICROS;
        playback.speedPercent().set(Playback.SPEED_PERCENTS.get(isShort ? 0 : 1));
        playback.seek(followed.startMicros() - recording.tick().longestMicros());
        playback.play();
    }

    private void open(StageRecording recording, Button first, Button second) {
        if (!isVisible()) {
            speedBefore = playback.speedPercent().get();
            wasPlaying = playback.playing().get();
        }
        journey = null;
        repair = null;
        getStyleClass().setAll("stage-row", recording.kind().engine.key() + "-engine");
        buttons.getChildren()
                .setAll(List.of(
                        title,
                        Widgets.growing(new Region()),
                        first,
                        second,
                        StageWidgets.button("spotlight-close", "close", this::close)));
        setVisible(true);
        requestFocus();
    }

    private void step(int by) {
        RepairSteps steps = requireNonNull(repair);
        shownStep = Math.max(0, Math.min(shownStep + by, steps.steps().size() - 1));
        RepairScene scene = new RepairScene(steps, shownStep, StageWidgets.words());
        StageWidgets.setShown(explanation, true);
        explanation.setText(scene.explanation());
        picture.show(scene::draw);
        back.setDisable(shownStep == 0);
        forward.setDisable(shownStep == steps.steps().size() - 1);
    }

    private StageRecording recordingOf(int rowIndex) {
        return requireNonNull(model.run().get()).rows().get(rowIndex);
    }
}
