package synclab.runner.internal.causes;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** When a rising count reached each number: when a relay first held an input, say. */
final class Milestones {
    private final NavigableMap<Integer, Long> microsByCount = new TreeMap<>();
    private int count;

    /** Notes the count, and forgets the numbers before {@code oldestNeeded}. */
    void reach(int newCount, long micros, int oldestNeeded) {
        if (newCount > count) {
            count = newCount;
            microsByCount.put(newCount, micros);
        }
        while (!microsByCount.isEmpty() && microsByCount.firstKey() < oldestNeeded) {
            microsByCount.pollFirstEntry();
        }
    }

    /** When the count first reached this number, or {@link Sending#NEVER} if it has yet to. */
    long microsOf(int number) {
        Map.Entry<Integer, Long> reached = microsByCount.ceilingEntry(number);
        return reached == null ? Sending.NEVER : reached.getValue();
    }
}
