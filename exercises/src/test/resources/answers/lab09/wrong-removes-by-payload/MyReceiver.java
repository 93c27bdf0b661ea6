package lab09;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.api.Receiver;

/**
 * Wrong: removes a delivered segment by its payload instead of its number, so another held segment with equal
 * bytes can go in its place (rule 2).
 */
public final class MyReceiver implements Receiver {
    private final Map<Integer, ByteBuffer> held = new HashMap<>();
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
        if (ahead >= WINDOW) {
            return new Reaction(false, List.of());
        }
        held.put(number, ByteBuffer.wrap(payload));
        List<byte[]> deliver = new ArrayList<>();
        while (held.containsKey(next)) {
            ByteBuffer ready = held.get(next);
            deliver.add(ready.array());
            held.values().remove(ready);
            next = (next + 1) & 0xffff;
        }
        return new Reaction(true, deliver);
    }
}
