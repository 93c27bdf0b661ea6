package synclab.exercises.internal.labs.reliable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import synclab.exercises.api.Receiver;
import synclab.exercises.child.Shown;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks each reaction of the student's {@link Receiver}, by tracking the next segment to deliver and those that came
 * early.
 */
final class ReceiverReferee implements Receiver {
    static final int NUMBERS = 1 << 16;

    private final Receiver student;
    private final SuspectedMistakes suspects;
    private final Map<Integer, byte[]> early = new HashMap<>();

    private int next;

    /**
     * Whether a held segment's number has wrapped past 65,535, and so is lower than that of the next one to deliver.
     */
    private boolean holdsAcrossWrap;

    ReceiverReferee(Receiver student, SuspectedMistakes suspects, int firstNumber) {
        this.student = student;
        this.suspects = suspects;
        this.next = firstNumber;
    }

    @Override
    public Reaction onSegment(int number, byte[] payload) {
        int first = next;
        int ahead = (short) (number - first);
        boolean alreadyHeld = early.containsKey(number);
        if (ahead >= 0 && ahead < WINDOW) {
            early.put(number, payload);
            holdsAcrossWrap |= number < first;
        }
        List<byte[]> due = new ArrayList<>();
        for (; early.containsKey(next); next = (next + 1) % NUMBERS) {
            due.add(early.remove(next));
        }
        Reaction actual = student.onSegment(number, payload);
        boolean rightDelivery = delivers(actual, due);
        boolean right = actual.acknowledge() == ahead < WINDOW && rightDelivery;
        suspects.on(right)
                .suspect(
                        "no-buffer", () -> delivers(actual, List.of(payload)), "You deliver every segment as it comes.")
                .suspect(
                        "delivers-duplicates",
                        () -> ahead < 0 ? delivers(actual, List.of(payload)) : right,
                        "You deliver a repeat again. The game must get each payload once.")
                .suspect(
                        "no-repeat-ack",
                        () -> ahead < 0
                                ? !actual.acknowledge() && rightDelivery
                                : right || (alreadyHeld && rightDelivery),
                        "You never acknowledge a repeat, but it was sent again because your acknowledgement was lost.")
                .suspect(
                        "compares-wrapped",
                        () -> actual.acknowledge() == number < first + WINDOW && (rightDelivery || holdsAcrossWrap),
                        "You compare numbers with <, which is wrong around 65,535 and 0. Measure the distance modulo 65,536.")
                .enforce(() -> brokenRule(first, number, due, actual));
        holdsAcrossWrap &= !early.isEmpty();
        return actual;
    }

    private static boolean delivers(Reaction reaction, List<byte[]> payloads) {
        return Arrays.deepEquals(payloads.toArray(), reaction.deliver().toArray());
    }

    private static Mismatch brokenRule(int next, int number, List<byte[]> due, Reaction actual) {
        int ahead = (short) (number - next);
        String wanted = describe(new Reaction(ahead < WINDOW, due));
        String place = ": the next to deliver was " + next + ", so " + number + " is " + Math.abs(ahead)
                + (ahead < 0 ? " behind. " : " ahead. ");
        if (ahead < 0) {
            return new Mismatch(
                    "behind", wanted, describe(actual), "Rule 1" + place + "Acknowledge it, and deliver nothing.");
        }
        return ahead >= WINDOW
                ? new Mismatch(
                        "no-window", wanted, describe(actual), "Rule 3" + place + "Neither keep it nor acknowledge it.")
                : new Mismatch(
                        actual.acknowledge() ? "wrong-delivery" : "no-ack",
                        wanted,
                        describe(actual),
                        "Rule 2" + place
                                + "Keep it and acknowledge it. Then deliver what has come in the window, once each, up to the first gap.");
    }

    private static String describe(Reaction reaction) {
        return (reaction.acknowledge() ? "acknowledge" : "no acknowledgement") + ", deliver "
                + (reaction.deliver().isEmpty() ? "nothing" : Shown.of(reaction.deliver()));
    }
}
