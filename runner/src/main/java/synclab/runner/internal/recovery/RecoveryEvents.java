package synclab.runner.internal.recovery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import synclab.core.internal.EventType;
import synclab.runner.TraceEvent;

/** The trace's events of recovery. docs/command-line.md says what each one means. */
public final class RecoveryEvents {
    public static final EventType OUTVOTED = new EventType("outvoted", List.of("donor", "frame"));
    public static final EventType RESYNC = new EventType("resync", List.of("donor", "frame", "frames_run_again"));
    public static final EventType STATE_RECEIVED = new EventType("state_received", List.of("donor", "frame", "pieces"));
    public static final EventType ADMITTED = new EventType("admitted", List.of("player", "frame"));
    public static final EventType JOINED = new EventType("joined", List.of("frame", "inputs"));
    public static final EventType HOST_CHANGED = new EventType("host_changed", List.of("host", "frame"));

    private RecoveryEvents() {}

    public static boolean is(EventType type, TraceEvent event) {
        return event instanceof TraceEvent.Named named && named.name().equals(type.name());
    }

    /** A field of one of these events. */
    public static int field(TraceEvent event, String name) {
        return Math.toIntExact(
                requireNonNull(((TraceEvent.Named) event).fields().get(name)));
    }
}
