package synclab.stage.internal.viewing;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageEvent;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.scene.EventText;
import synclab.stage.internal.scene.RowMoment;
import synclab.stage.internal.scene.StagePart;
import synclab.stage.internal.words.StageWords;

/** Which of a row's events is being explained, and what the row's buttons do. */
public final class RowStory {
    /** How many events are listed. */
    public static final int LISTED = 5;

    /** While the run plays, an event stays for this long, so that there is time to read it. */
    private static final long READING_NANOS = 2_500_000_000L;

    /** Whether an event is good news, a warning or bad news. */
    public enum Tone {
        GOOD,
        WARNING,
        BAD
    }

    private final StageRecording recording;
    private final StageFocus focus;
    private @Nullable StageEvent chosen;
    private Optional<StageEvent> told = Optional.empty();
    private @Nullable List<StageEvent> latest;
    private long toldNanos;

    public RowStory(StageRecording recording, StageFocus focus) {
        this.recording = recording;
        this.focus = focus;
    }

    public StageRecording recording() {
        return recording;
    }

    public RowMoment momentAt(Playhead playhead, StageWords words) {
        return new RowMoment(
                recording, playhead.nowMicros(), playhead.isPlaying(), focus.parts(), Optional.empty(), words);
    }

    /**
     * Tells the chosen event, or else a desync, since nothing matters more, or else the latest event. While the run
     * plays, those that come too soon after one another are skipped. Returns whether the words have changed.
     *
     * @param nanos the real time
     */
    public boolean update(Playhead playhead, long nanos) {
        long micros = playhead.nowMicros();
        if (chosen != null && chosen.micros() != micros) {
            chosen = null;
        }
        boolean stillTrue = told.filter(event -> event.micros() <= micros).isPresent();
        if (playhead.isPlaying() && stillTrue && nanos - toldNanos < READING_NANOS) {
            return false;
        }
        List<StageEvent> listed = recording.events().latest(micros, focus.eventKinds(), LISTED);
        Optional<StageEvent> next = Optional.ofNullable(chosen)
                .or(() -> recording.events().desyncBy(micros).filter(event -> isTold(event.kind())))
                .or(() -> listed.stream().findFirst());
        if (next.equals(told) && listed.equals(latest)) {
            return false;
        }
        told = next;
        latest = listed;
        toldNanos = nanos;
        return true;
    }

    /** Pauses at an event, and explains it for as long as the playhead stays there. */
    public void choose(StageEvent event, Playhead playhead) {
        playhead.pauseAt(event.micros());
        chosen = event;
    }

    /** The newest first. */
    public List<StageEvent> latest() {
        return latest == null ? List.of() : latest;
    }

    /** The headline is empty if nothing has happened yet. */
    public EventText text(StageWords words) {
        return told.map(event -> EventText.of(recording, event, words))
                .orElseGet(() -> new EventText("", words.get(keyOfNone())));
    }

    public Optional<Tone> tone() {
        return told.map(event -> switch (event.kind()) {
            case PREDICTED, RECOVERY -> Tone.GOOD;
            case FREEZE, PEEK -> Tone.WARNING;
            default -> Tone.BAD;
        });
    }

    /** An event as a line of the list. */
    public String lineOf(StageEvent event, StageWords words) {
        return words.get("events.line", event.micros() / 1e6, EventText.headlineOf(recording, event, words));
    }

    /** A row whose engine never repairs anything has no button for that. */
    public boolean shows(StagePart part) {
        boolean repairs = recording.kind() == RowKind.ROLLBACK
                || (recording.kind() == RowKind.STATESYNC
                        && recording.scenario().get(Settings.PREDICTION));
        return focus.parts().contains(part) && (part != StagePart.REPAIR || repairs);
    }

    public boolean hasEvents() {
        return recording.events().hasAny(this::isTold);
    }

    public boolean hasRepairs() {
        return recording.events().hasAny(StageEvent.Kind::isRepair);
    }

    public Optional<StageEvent> eventAfter(long micros) {
        return recording.events().next(micros, this::isTold);
    }

    /** The repair that is being explained, or else the next one. */
    public Optional<StageEvent> repairFrom(long micros) {
        return told.filter(event -> event.kind().isRepair())
                .or(() -> recording.events().next(micros, StageEvent.Kind::isRepair));
    }

    private boolean isTold(StageEvent.Kind kind) {
        return focus.eventKinds().contains(kind);
    }

    /** A lesson may leave corrections untold, and the row must not then say that there were none. */
    private String keyOfNone() {
        boolean hidesCorrections = !recording.kind().hasPeers() && !isTold(StageEvent.Kind.CORRECTION);
        return hidesCorrections
                ? "events.none"
                : "events.none." + recording.kind().engine.key();
    }
}
