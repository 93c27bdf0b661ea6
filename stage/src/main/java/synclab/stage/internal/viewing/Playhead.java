package synclab.stage.internal.viewing;

import java.util.List;
import synclab.core.internal.TickLength;
import synclab.stage.internal.recording.StageRun;

/** A moment of virtual time that follows real time while playing. It has no clock: the caller says what has passed. */
public class Playhead {
    public static final int FULL_SPEED = 100;
    public static final List<Integer> SPEED_PERCENTS = List.of(10, 25, 50, FULL_SPEED, 200, 400);

    /** How long the last moment stays up before playback starts over. */
    private static final long END_HOLD_MICROS = 2_500_000;

    /** The most that one frame moves the playhead, so that it skips nothing after the screen has hung for a moment. */
    private static final long LONGEST_FRAME_MICROS = 100_000;

    private long now;
    private long end;
    private boolean playing;
    private int speed = FULL_SPEED;
    private int speedBeforeSlowMotion = FULL_SPEED;
    private TickLength tick = TickLength.ofMicros(1);
    private boolean openEnded;
    private long heldMicros;

    public final long nowMicros() {
        return now;
    }

    public final long endMicros() {
        return end;
    }

    public final boolean isPlaying() {
        return playing;
    }

    /** In percent of real time. */
    public final int speed() {
        return speed;
    }

    public final void setSpeed(int percent) {
        speed = percent;
        changed();
    }

    /** An open-ended run is still being made, so its end is wherever the playhead has got to. */
    public final void setRun(long endMicros, TickLength tickLength, boolean isOpenEnded) {
        tick = tickLength;
        openEnded = isOpenEnded;
        end = isOpenEnded ? now : endMicros;
        now = Math.min(now, end);
        changed();
    }

    /** Follows a run that is being recorded. Until its end is known, the last run's is the best guess. */
    public final void follow(StageRun run) {
        setRun(run.isComplete() ? run.endMicros() : Math.max(run.endMicros(), end), run.tick(), false);
    }

    /** Goes to a moment of a run that is yet to be recorded, and pauses there. */
    public final void waitAt(long micros) {
        end = Math.max(end, micros);
        pauseAt(micros);
    }

    public final void play() {
        playing = true;
        changed();
    }

    public final void pause() {
        playing = false;
        changed();
    }

    public final void toggle() {
        if (playing) {
            pause();
            return;
        }
        if (!openEnded && now >= end) {
            seek(0);
        }
        play();
    }

    public void seek(long micros) {
        heldMicros = 0;
        now = Math.max(0, Math.min(micros, end));
        changed();
    }

    public final void pauseAt(long micros) {
        pause();
        seek(micros);
    }

    /** Pauses at the start of the tick that is this many later, or earlier. */
    public final void step(int ticks) {
        long from = ticks > 0 ? tick.ticksIn(now) : tick.ticksToCover(now);
        pauseAt(tick.microsOf(from + ticks));
    }

    public final void changeSpeed(int notches) {
        int index = SPEED_PERCENTS.indexOf(speed) + notches;
        setSpeed(SPEED_PERCENTS.get(Math.max(0, Math.min(index, SPEED_PERCENTS.size() - 1))));
    }

    /** Switches to the slowest speed, or from that back to the speed before. */
    public final void toggleSlowMotion() {
        int slowest = SPEED_PERCENTS.get(0);
        if (speed == slowest) {
            setSpeed(speedBeforeSlowMotion);
        } else {
            speedBeforeSlowMotion = speed;
            setSpeed(slowest);
        }
    }

    /** Moves on by the real time that one frame took, if it is playing. */
    public final void advance(long frameMicros) {
        if (!playing) {
            return;
        }
        long realMicros = Math.min(frameMicros, LONGEST_FRAME_MICROS);
        long next = now + realMicros * speed / FULL_SPEED;
        if (openEnded) {
            end = next;
        }
        heldMicros = next > end ? heldMicros + realMicros : 0;
        now = heldMicros > END_HOLD_MICROS ? 0 : Math.min(next, end);
        changed();
    }

    /** Takes another playhead's moment and speed, and plays if that one does. */
    protected final void copy(Playhead other) {
        end = other.end;
        now = other.now;
        speed = other.speed;
        playing = other.playing;
        changed();
    }

    /** Is called after anything may have changed. */
    protected void changed() {}
}
