package lab09;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import synclab.exercises.api.Receiver;

/**
 * Right: it slides a list of WINDOW slots, keeps the first copy of a repeat, delivers clones and wipes the arrays
 * that it was given.
 */
public final class MyReceiver implements Receiver {
    private final List<byte[]> slots = new ArrayList<>(Collections.nCopies(WINDOW, null));
    private short next;

    public MyReceiver(int firstNumber) {
        this.next = (short) firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        short ahead = (short) (number - next);
        if (ahead >= 0 && ahead < WINDOW && slots.get(ahead) == null) {
            slots.set(ahead, payload.clone());
        }
        Arrays.fill(payload, (byte) 0);
        List<byte[]> deliver = slots.stream().takeWhile(slot -> slot != null).toList();
        if (!deliver.isEmpty()) {
            slots.subList(0, deliver.size()).clear();
            slots.addAll(Collections.nCopies(deliver.size(), null));
            next += (short) deliver.size();
        }
        return new Reaction(ahead < WINDOW, deliver);
    }
}
