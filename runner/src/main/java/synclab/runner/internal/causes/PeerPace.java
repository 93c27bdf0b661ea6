package synclab.runner.internal.causes;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.core.internal.TickLength;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoveryEvents;

/** When one peer gave each of its recent inputs, and what had held it up. */
final class PeerPace {
    /**
     * One input.
     *
     * @param delay the input delay that it was given with, in frames
     * @param holdUp why the peer lost ticks between the input before and this one; null if it lost none
     */
    private record Given(long micros, int delay, @Nullable Finding holdUp) {}

    /** The hold-up of a peer that skipped a tick by choice, for being ahead. Any other is the cause of a stall. */
    static final Finding SAT_OUT = new Finding(CauseKind.SENDER_SAT_OUT);

    private static final int NOT_ADMITTED = Integer.MAX_VALUE;

    final TickLength tick;

    private final int openingFrames;
    private final NavigableMap<Integer, Given> givenByFrame = new TreeMap<>();
    private int delay;
    /** The frame in which a late player entered, {@link #NOT_ADMITTED} until then, and 0 for anyone else. */
    private int joinedIn;

    private int lastFrame = Integer.MAX_VALUE;
    private int oldestNeeded;
    private long firstInputMicros = Sending.NEVER;
    private @Nullable Finding holdUp;
    private @Nullable Finding latestHoldUp;

    /** {@code canStall} is false for a spectator, and for a peer in another process. */
    PeerPace(TickLength tick, int openingFrames, boolean canStall) {
        this.tick = tick;
        this.openingFrames = openingFrames;
        this.delay = openingFrames;
        this.oldestNeeded = canStall ? 1 : Needed.NOTHING;
    }

    /** It is a late player, which needs no input until it has a state, and gives none until it is admitted. */
    void comesLate() {
        joinedIn = NOT_ADMITTED;
        oldestNeeded = Needed.NOTHING;
    }

    void admittedIn(int frame) {
        joinedIn = frame;
    }

    void follow(TraceEvent event) {
        if (event instanceof TraceEvent.InputGiven given) {
            int frame = joinedIn + openingFrames + given.number();
            givenByFrame.put(frame, new Given(given.micros(), delay, holdUp));
            holdUp = null;
            firstInputMicros = Math.min(firstInputMicros, given.micros());
            if (given.input() == Input.LEAVE) {
                lastFrame = frame;
                oldestNeeded = Needed.NOTHING;
            }
        } else if (event instanceof TraceEvent.Confirmed confirmed) {
            oldestNeeded = Math.max(oldestNeeded, confirmed.frame() + 1);
        } else if (event instanceof TraceEvent.DelayChanged changed) {
            delay = changed.inputDelay();
        } else if (RecoveryEvents.is(RecoveryEvents.STATE_RECEIVED, event) && cameLate()) {
            oldestNeeded = RecoveryEvents.field(event, "frame") + 1;
        } else if (event instanceof TraceEvent.Slowed) {
            heldUpBy(SAT_OUT);
        }
    }

    void heldUpBy(Finding cause) {
        holdUp = cause;
        latestHoldUp = cause;
    }

    void forgetBefore(int frame) {
        givenByFrame.headMap(frame).clear();
    }

    /** The oldest frame for which this peer could still stall. */
    int oldestNeeded() {
        return oldestNeeded;
    }

    /** False for the frames after it has left and, if it came late, for those before its first input. */
    boolean owesInputFor(int frame) {
        return frame <= lastFrame && (!cameLate() || frame - openingFrames > joinedIn);
    }

    boolean cameLate() {
        return joinedIn > 0;
    }

    long firstInputMicros() {
        return firstInputMicros;
    }

    /** When it gave its input for this frame, or {@link Sending#NEVER} if it has yet to. */
    long givenMicros(int frame) {
        Given given = givenByFrame.get(frame);
        return given == null ? Sending.NEVER : given.micros();
    }

    /** When it first gave an input for this frame or a later one. The opening frames have no inputs. */
    long firstGivenMicrosFrom(int frame) {
        Map.Entry<Integer, Given> first = givenByFrame.ceilingEntry(frame);
        return first == null ? Sending.NEVER : first.getValue().micros();
    }

    int delayAt(int frame) {
        Given given = givenByFrame.get(frame);
        return given == null ? delay : given.delay();
    }

    /** What held up its input for this frame, or is holding it up now. */
    Optional<Finding> holdUpOf(int frame) {
        Given given = givenByFrame.get(frame);
        return Optional.ofNullable(given == null ? holdUp : given.holdUp());
    }

    Optional<Finding> latestHoldUp() {
        return Optional.ofNullable(latestHoldUp);
    }
}
