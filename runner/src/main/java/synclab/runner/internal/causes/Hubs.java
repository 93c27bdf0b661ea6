package synclab.runner.internal.causes;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoveryEvents;

/** Which relay or host assembles each frame. There is more than one only under host migration. */
final class Hubs {
    /** By the first frame that it assembles. */
    private final NavigableMap<Integer, Integer> hubs = new TreeMap<>();
    /** By a new host's first frame: when any peer first confirmed that frame. */
    private final Map<Integer, Long> resumedMicros = new TreeMap<>();

    Hubs(int first) {
        hubs.put(Integer.MIN_VALUE, first);
    }

    void follow(TraceEvent event) {
        if (RecoveryEvents.is(RecoveryEvents.HOST_CHANGED, event)) {
            hubs.put(RecoveryEvents.field(event, "frame") + 1, RecoveryEvents.field(event, "host"));
        } else if (event instanceof TraceEvent.Confirmed confirmed && hubs.containsKey(confirmed.frame())) {
            resumedMicros.putIfAbsent(confirmed.frame(), confirmed.micros());
        }
    }

    int of(int frame) {
        return hubs.floorEntry(frame).getValue();
    }

    boolean includes(int address) {
        return hubs.containsValue(address);
    }

    /** Whether an input for this frame, given at that moment, had to wait for a new host to take over. */
    boolean wereChanging(int frame, long givenMicros) {
        int firstFrame = hubs.floorKey(frame);
        return firstFrame > 0 && givenMicros < resumedMicros.getOrDefault(firstFrame, Sending.NEVER);
    }
}
