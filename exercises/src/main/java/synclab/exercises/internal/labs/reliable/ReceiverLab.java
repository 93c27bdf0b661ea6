package synclab.exercises.internal.labs.reliable;

import java.util.stream.IntStream;
import synclab.exercises.api.Receiver;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 9, and holds its direct cases. */
public final class ReceiverLab extends CodeLabDefinition {
    public ReceiverLab() {
        super(9, "reliable", "Reliable delivery", Receiver.class, new ReceiverSequences());
        direct("order", 2, "Segments are delivered in order, however they come", ReceiverLab::order);
        direct("repeats", 2, "A repeat is acknowledged again, and not delivered again", ReceiverLab::repeats);
        direct("window", 1, "A segment too far ahead is ignored", ReceiverLab::window);
        direct("wrap", 1, "65,535 is followed by 0", ReceiverLab::wrap);
        inEngine("game", 1, "A lockstep game runs over the reliable transport");
        inEngine("bad-link", 1, "So does state sync, through heavy loss");
        wrong("no-repeat-ack", "repeats");
        wrong("compares-wrapped", "wrap");
        wrong("delivers-duplicates", "repeats");
    }

    @Override
    public Parts parts(StudentClass student) {
        return ReceiverAdapter.parts(student);
    }

    static Receiver create(StudentClass student, int firstNumber) {
        return student.make(
                Receiver.class, (answer, suspects) -> new ReceiverReferee(answer, suspects, firstNumber), firstNumber);
    }

    private static void order(StudentClass student, Luck luck) {
        send(student, luck.between(200, 60_000), 0, 2, 4, 3, 1, 5);
    }

    private static void repeats(StudentClass student, Luck luck) {
        send(student, luck.between(200, 60_000), 0, 0, 2, 2, 1, 0, 2, 3, -Receiver.WINDOW, 4);
    }

    private static void window(StudentClass student, Luck luck) {
        int edge = Receiver.WINDOW;
        int[] offsets = IntStream.concat(
                        IntStream.of(edge, edge - 1, edge + luck.between(1, 9000)), IntStream.range(0, edge - 1))
                .toArray();
        send(student, luck.between(200, 50_000), offsets);
    }

    private static void wrap(StudentClass student, Luck luck) {
        int first = ReceiverReferee.NUMBERS - 3;
        send(student, first, luck.between(3, 4), 1, 0, 2, 3, 4, 2, 5);
    }

    /** Each payload is its segment's own number, which makes a delivery easy to read. */
    private static void send(StudentClass student, int first, int... offsets) {
        Receiver receiver = create(student, first);
        for (int offset : offsets) {
            int number = (first + offset) % ReceiverReferee.NUMBERS;
            receiver.onSegment(number, new byte[] {(byte) (number >> Byte.SIZE), (byte) number});
        }
    }
}
