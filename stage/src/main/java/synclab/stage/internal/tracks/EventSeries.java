package synclab.stage.internal.tracks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.runner.TraceEvent;

/** Events of one kind, in order of time. Scrubbing is a binary search in these. */
public final class EventSeries<E extends TraceEvent> {
    /** How long a one-tick event stays marked, so that the eye can catch it. */
    public static final long AFTERGLOW_MICROS = 500_000;

    private final List<E> events = new ArrayList<>();

    public void add(E event) {
        events.add(event);
    }

    public List<E> all() {
        return events;
    }

    /** Returns the events at or before a moment. */
    public List<E> upTo(long micros) {
        return events.subList(0, countAt(micros));
    }

    /** Returns the events after one moment, and at or before another. */
    public List<E> between(long afterMicros, long micros) {
        return events.subList(countAt(afterMicros), countAt(micros));
    }

    public Optional<E> latestAt(long micros) {
        int count = countAt(micros);
        return count == 0 ? Optional.empty() : Optional.of(events.get(count - 1));
    }

    private int countAt(long micros) {
        int low = 0;
        int high = events.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (events.get(middle).micros() <= micros) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
