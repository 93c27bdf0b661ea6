package synclab.stage.internal.tracks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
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

    /** The last event that happened at exactly this moment. */
    public Optional<E> at(long micros) {
        return latestAt(micros).filter(event -> event.micros() == micros);
    }

    /** The first event whose count is this or more. The count must never fall from one event to the next. */
    public Optional<E> firstReaching(ToIntFunction<E> count, int wanted) {
        int index = Sorted.countWhile(events, event -> count.applyAsInt(event) < wanted);
        return index == events.size() ? Optional.empty() : Optional.of(events.get(index));
    }

    private int countAt(long micros) {
        return Sorted.countWhile(events, event -> event.micros() <= micros);
    }
}
