package lab09;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import synclab.exercises.api.Receiver;

/**
 * Wrong: takes a segment with the number that it last had to hold back for a mere repeat, even when that number
 * has come round again a lap later (rules 2 and 3).
 */
public final class MyReceiver implements Receiver {
    private final Map<Integer, byte[]> held = new HashMap<>();
    private int next;
    private Integer lastHeldBack;

    public MyReceiver(int firstNumber) {
        this.next = firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        if (Objects.equals(lastHeldBack, number)) {
            return new Reaction(true, List.of());
        }
        int ahead = (number - next) & 0xffff;
        if (ahead >= 32768) {
            return new Reaction(true, List.of());
        }
        if (ahead >= WINDOW) {
            return new Reaction(false, List.of());
        }
        held.put(number, payload);
        if (ahead > 0) {
            lastHeldBack = number;
        }
        List<byte[]> deliver = new ArrayList<>();
        while (held.containsKey(next)) {
            deliver.add(held.remove(next));
            next = (next + 1) & 0xffff;
        }
        return new Reaction(true, deliver);
    }
}
