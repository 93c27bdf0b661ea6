package lab09;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.api.Receiver;

/**
 * Wrong: the distance is folded with strict tests on both sides, so a number exactly 32,768 above the next counts
 * as ahead and is not acknowledged (rule 1).
 */
public final class MyReceiver implements Receiver {
    private final Map<Integer, byte[]> held = new HashMap<>();
    private int next;

    public MyReceiver(int firstNumber) {
        this.next = firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        int ahead = number - next;
        if (ahead > 32_768) {
            ahead -= 65_536;
        } else if (ahead < -32_768) {
            ahead += 65_536;
        }
        if (ahead < 0) {
            return new Reaction(true, List.of());
        }
        if (ahead >= WINDOW) {
            return new Reaction(false, List.of());
        }
        held.put(number, payload);
        List<byte[]> deliver = new ArrayList<>();
        while (held.containsKey(next)) {
            deliver.add(held.remove(next));
            next = (next + 1) & 0xFFFF;
        }
        return new Reaction(true, deliver);
    }
}
