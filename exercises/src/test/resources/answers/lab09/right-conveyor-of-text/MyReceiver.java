package lab09;

import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import synclab.exercises.api.Receiver;

/**
 * Right: keeps the window as a conveyor of Base64 strings that moves up one place per delivery, wipes the arrays
 * that it is given, and delivers fresh copies.
 */
public final class MyReceiver implements Receiver {
    private final LinkedList<Optional<String>> conveyor =
            new LinkedList<>(Collections.nCopies(WINDOW, Optional.empty()));
    private short next;

    public MyReceiver(int firstNumber) {
        this.next = (short) firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        short ahead = (short) (number - next);
        if (ahead >= 0 && ahead < WINDOW) {
            conveyor.set(ahead, Optional.of(Base64.getEncoder().encodeToString(payload)));
        }
        Arrays.fill(payload, (byte) 0);
        List<byte[]> deliver = new LinkedList<>();
        while (conveyor.getFirst().isPresent()) {
            deliver.add(Base64.getDecoder().decode(conveyor.removeFirst().orElseThrow()));
            conveyor.addLast(Optional.empty());
            next++;
        }
        return new Reaction(ahead < WINDOW, deliver);
    }
}
