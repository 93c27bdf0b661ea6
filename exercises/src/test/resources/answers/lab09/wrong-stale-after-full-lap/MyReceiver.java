package lab09;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.api.Receiver;

/**
 * Wrong: a delivered segment is removed as next - 1 without wrapping, so 65,535 stays held and its old payload is
 * delivered again one lap later (rule 2).
 */
public final class MyReceiver implements Receiver {
    private final Map<Integer, byte[]> held = new HashMap<>();
    private int next;

    public MyReceiver(int firstNumber) {
        this.next = firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        int ahead = (number - next) & 0xFFFF;
        if (ahead >= 32_768) {
            return new Reaction(true, List.of());
        }
        if (ahead >= WINDOW) {
            return new Reaction(false, List.of());
        }
        held.put(number, payload);
        List<byte[]> deliver = new ArrayList<>();
        while (held.containsKey(next)) {
            deliver.add(held.get(next));
            next = (next + 1) & 0xFFFF;
            held.remove(next - 1);
        }
        return new Reaction(true, deliver);
    }
}
