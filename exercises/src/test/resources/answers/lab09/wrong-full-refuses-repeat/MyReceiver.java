package lab09;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.api.Receiver;

/**
 * Wrong: while all 127 places after the gap are taken it refuses everything ahead but the missing segment, even a
 * repeat of one that it holds (rule 2).
 */
public final class MyReceiver implements Receiver {
    private final Map<Integer, byte[]> held = new HashMap<>();
    private int next;

    public MyReceiver(int firstNumber) {
        this.next = firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        int ahead = (number - next) & 0xffff;
        if (ahead >= 32768) {
            return new Reaction(true, List.of());
        }
        boolean full = held.size() == WINDOW - 1;
        if (ahead >= WINDOW || full && ahead > 0) {
            return new Reaction(false, List.of());
        }
        held.put(number, payload);
        List<byte[]> deliver = new ArrayList<>();
        while (held.containsKey(next)) {
            deliver.add(held.remove(next));
            next = (next + 1) & 0xffff;
        }
        return new Reaction(true, deliver);
    }
}
