package synclab.stage.internal.viewing;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.picture.Panel;
import synclab.stage.internal.picture.StagePicture;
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
import synclab.stage.internal.words.StageWords;

/** One thing that is shown large in place of the rows: the journey of a key press, or the steps of a repair. */
public final class CloseUp {
    /** A journey that is longer than this plays at the second slowest speed. */
    private static final long SHORT_JOURNEY_MICROS = 600_000;

    private final Playhead playhead;
    private final Runnable onChange;
    private @Nullable StageRecording recording;
    private @Nullable Journey journey;
    private @Nullable RepairSteps repair;
    private int shownStep;
    private int speedBefore;
    private boolean wasPlaying;

    /** {@code onChange} is run when the close-up opens, closes, or shows another key or step. */
    public CloseUp(Playhead playhead, Runnable onChange) {
        this.playhead = playhead;
        this.onChange = onChange;
    }

    public boolean isOpen() {
        return recording != null;
    }

    public boolean isRepair() {
        return repair != null;
    }

    /** The row that it is about. It must be open. */
    public StageRecording recording() {
        return requireNonNull(recording);
    }

    /** Whether the playhead is at the end of the key press that is being followed. */
    public boolean hasJourneyEnded() {
        return journey != null && playhead.nowMicros() >= journey.endMicros();
    }

    public void followNext(StageRecording row) {
        Journey.next(row, playhead.nowMicros()).ifPresent(found -> follow(row, found));
    }

    public void follow(StageRecording row, Panel.KeyLink key) {
        Journey.of(row, key.player(), key.number()).ifPresent(found -> follow(row, found));
    }

    public void unfold(StageRecording row, StageEvent event) {
        RepairSteps steps = RepairSteps.of(row, event);
        rememberPlayhead();
        recording = row;
        journey = null;
        repair = steps;
        shownStep = 0;
        onChange.run();
    }

    /** A new run has the same key press, on a changed journey. It need not have the same repair. */
    public void moveTo(StageRun run) {
        Journey followed = journey;
        Optional<StageRecording> row = run.rows().stream()
                .filter(each -> followed != null && each.kind() == recording().kind())
                .findFirst();
        if (followed == null || row.isEmpty()) {
            close();
            return;
        }
        int input = followed.number() - recording().numberOffsetOf(followed.player());
        Journey.of(row.get(), followed.player(), input).ifPresentOrElse(found -> follow(row.get(), found), this::close);
    }

    public void replayJourney() {
        Journey followed = requireNonNull(journey);
        boolean isShort = followed.endMicros() - followed.startMicros() <= SHORT_JOURNEY_MICROS;
        playhead.setSpeed(Playhead.SPEED_PERCENTS.get(isShort ? 0 : 1));
        playhead.seek(followed.startMicros() - recording().tick().longestMicros());
        playhead.play();
    }

    /** Pauses a journey a tick after its last hop, when its move has been drawn. */
    public void stopAtEnd() {
        if (journey != null) {
            long end = Math.min(journey.endMicros() + recording().tick().microsOf(1) - 1, playhead.endMicros());
            if (playhead.isPlaying() && playhead.nowMicros() >= end) {
                playhead.pauseAt(end);
            }
        }
    }

    /** Whether the repair has a step that is this many later, or earlier. */
    public boolean canStep(int by) {
        return repair != null
                && shownStep + by >= 0
                && shownStep + by < repair.steps().size();
    }

    public void step(int by) {
        if (canStep(by)) {
            shownStep += by;
            onChange.run();
        }
    }

    /** Goes back to the rows, at the speed that they had. */
    public void close() {
        if (isOpen()) {
            recording = null;
            journey = null;
            repair = null;
            onChange.run();
            playhead.setSpeed(speedBefore);
            if (wasPlaying) {
                playhead.play();
            }
        }
    }

    public String title(StageWords words) {
        return journey != null
                ? words.get("following", journey.player(), journey.number())
                : EventText.headlineOf(recording(), requireNonNull(repair).event(), words);
    }

    /** A journey has none, since its picture has the words. */
    public String explanation(StageWords words) {
        return repair == null ? "" : new RepairScene(repair, shownStep, words).explanation();
    }

    /** What it shows now, for any size. */
    public StagePicture.Source picture(Set<StagePart> parts, StageWords words) {
        if (repair != null) {
            return new RepairScene(repair, shownStep, words);
        }
        RowMoment moment = new RowMoment(
                recording(), playhead.nowMicros(), playhead.isPlaying(), parts, Optional.ofNullable(journey), words);
        return RowScene.of(moment);
    }

    private void follow(StageRecording row, Journey found) {
        rememberPlayhead();
        playhead.setRun(Math.max(playhead.endMicros(), row.endMicros()), row.tick(), false);
        playhead.pauseAt(found.startMicros());
        recording = row;
        journey = found;
        repair = null;
        onChange.run();
        replayJourney();
    }

    private void rememberPlayhead() {
        if (!isOpen()) {
            speedBefore = playhead.speed();
            wasPlaying = playhead.isPlaying();
        }
    }
}
