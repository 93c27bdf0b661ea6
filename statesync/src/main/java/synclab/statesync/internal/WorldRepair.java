package synclab.statesync.internal;

import java.util.List;
import synclab.core.Probe;
import synclab.core.internal.EventType;

/** A client that predicts the whole world had a thing in the wrong place, and a snapshot has moved it this far. */
public record WorldRepair(int ack, int thing, int distance) {
    public static final EventType EVENT = new EventType("world_repaired", List.of("ack", "thing", "distance"));

    public void report(Probe probe) {
        EVENT.report(probe, ack, thing, distance);
    }
}
