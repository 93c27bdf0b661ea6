package synclab.stage.internal.tracks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.core.Drawing;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoveryEvents;

/** One node's events, by kind. A client's track also has the server's events about that client. */
public final class NodeTrack {
    public final int node;

    private final Map<Class<?>, EventSeries<?>> byKind = new HashMap<>();
    private final TraceEvent.Frame start;
    private int framesSkipped;

    public NodeTrack(int node, World start) {
        this.node = node;
        this.start = new TraceEvent.Frame(0, node, 0, start);
    }

    /** The node whose track an event belongs in. */
    public static int ownerOf(TraceEvent event) {
        if (event instanceof TraceEvent.InputsHeld held) {
            return held.player();
        } else if (event instanceof TraceEvent.InputApplied applied) {
            return applied.player();
        } else if (event instanceof TraceEvent.SnapshotSent sent) {
            return sent.to();
        } else if (event instanceof TraceEvent.Refused refused) {
            return refused.sender();
        } else if (event instanceof TraceEvent.IllegalMove move) {
            return move.sender();
        } else if (event instanceof TraceEvent.ShotJudged judged) {
            return judged.shot().shooter();
        }
        return event.node();
    }

    /** Whether a client had no later snapshot to move towards, and so guessed or froze. */
    public static boolean isStarved(Drawing drawing) {
        return drawing.starved() || drawing.bufferedMicros() < 0;
    }

    public void add(TraceEvent event) {
        if (RecoveryEvents.is(RecoveryEvents.STATE_RECEIVED, event)) {
            framesSkipped = RecoveryEvents.field(event, "frame");
        }
        add(event.getClass(), event);
    }

    @SuppressWarnings("unchecked") // Each timeline is filed under the class of its events.
    public <E extends TraceEvent> EventSeries<E> of(Class<E> kind) {
        return (EventSeries<E>) byKind.computeIfAbsent(kind, unused -> new EventSeries<E>());
    }

    public <E extends TraceEvent> List<E> all(Class<E> kind) {
        return of(kind).all();
    }

    /** The latest event of a kind, if it is so recent that it should still be marked. */
    public <E extends TraceEvent> Optional<E> recent(Class<E> kind, long micros) {
        return of(kind).latestAt(micros).filter(event -> micros - event.micros() < EventSeries.AFTERGLOW_MICROS);
    }

    /** What the node's screen shows at a moment. */
    public TraceEvent.Frame frameAt(long micros) {
        return of(TraceEvent.Frame.class).latestAt(micros).orElse(start);
    }

    /** The wait that the node is in at a moment, if it is in one. */
    public Optional<TraceEvent.Wait> waitAt(long micros) {
        return of(TraceEvent.Wait.class)
                .latestAt(micros)
                .filter(wait -> wait.micros() >= frameAt(micros).micros());
    }

    /** How many of the frames on a peer's screen are not confirmed yet. */
    public int predictedAt(long micros) {
        return Math.max(0, frameAt(micros).frame() - Math.max(confirmedAt(micros), framesSkipped()));
    }

    /** The newest frame that a peer has run for good, or 0. */
    public int confirmedAt(long micros) {
        return of(TraceEvent.Confirmed.class)
                .latestAt(micros)
                .map(TraceEvent.Confirmed::frame)
                .orElse(0);
    }

    /** The frame must be one that the peer has confirmed. */
    public TraceEvent.Confirmed confirmed(int frame) {
        return all(TraceEvent.Confirmed.class).get(frame - framesSkipped - 1);
    }

    /** The frames that a latecomer never ran, because it started from another peer's state. */
    public int framesSkipped() {
        return framesSkipped;
    }

    private <E extends TraceEvent> void add(Class<E> kind, TraceEvent event) {
        of(kind).add(kind.cast(event));
    }
}
