package synclab.exercises.internal.labs.reliable;

import static synclab.exercises.api.Receiver.WINDOW;
import static synclab.exercises.internal.labs.reliable.ReceiverReferee.NUMBERS;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import synclab.core.Hash;
import synclab.exercises.api.Receiver;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 9: segments at the edges of the window and around the wrap, and enough of them to use every
 * number.
 */
final class ReceiverSequences implements SequenceGenerator {
    private static final int HALF = NUMBERS / 2;
    private static final int LARGEST_PAYLOAD = 1500;

    /** Distances from the next segment to deliver, at which one rule ends and another begins. */
    private static final int[] EDGES = {
        WINDOW - 1, WINDOW, WINDOW + 1, 2 * WINDOW, HALF - 1, -HALF, 1 - HALF, -WINDOW, -WINDOW - 1, -2 * WINDOW
    };

    @Override
    public Sequence<?> random(Luck luck, int length) {
        int soon = luck.between(1, 6);
        Sequence<ReceiverDriver> sequence =
                start(luck, luck.oneOf(0, NUMBERS - soon, NUMBERS - soon, HALF - soon, luck.between(0, NUMBERS - 1)));
        while (sequence.length() < length) {
            send(
                    sequence,
                    luck.oneIn(5)
                            ? luck.oneOf(luck.oneOf(EDGES), luck.between(-HALF, HALF - 1))
                            : luck.oneOf(0, 0, 0, 1, 1, 2, 3, 5, -1, -2));
        }
        return sequence;
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(
                fullWindows(luck, NUMBERS - luck.between(2, WINDOW - 2)),
                fullWindows(luck, HALF - luck.between(2, WINDOW - 2)),
                lap(luck));
    }

    /** Each window fills up with its first segment missing, while the edges are tried. */
    private static Sequence<ReceiverDriver> fullWindows(Luck luck, int first) {
        Sequence<ReceiverDriver> sequence = start(luck, first);
        for (int window = 0; window < 3; window++) {
            Arrays.stream(EDGES).forEach(ahead -> send(sequence, ahead));
            luck.shuffled(IntStream.range(1, WINDOW).boxed().toList()).forEach(ahead -> send(sequence, ahead));
            Arrays.stream(EDGES).forEach(ahead -> send(sequence, ahead));
            send(sequence, 1);
            send(sequence, 0);
        }
        return sequence;
    }

    /**
     * Goes through all 65,536 numbers and on. A segment that a class wrongly kept is delivered when its number comes
     * round again.
     */
    private static Sequence<ReceiverDriver> lap(Luck luck) {
        Sequence<ReceiverDriver> sequence = start(luck, NUMBERS - luck.between(1, WINDOW)); // So it wraps twice.
        int blocks = NUMBERS / 64 + 8;
        for (int block = 0; block < blocks; block++) {
            send(sequence, luck.oneOf(luck.between(WINDOW, HALF - 1), luck.between(-HALF, -1)));
            // Segments come early only at the two ends, so that nothing overwrites what a class noted about the first
            // ones.
            boolean reorders = block < 4 || block >= blocks - 2;
            send(sequence, reorders ? 2 : 0);
            send(sequence, reorders ? 1 : 0);
            sequence.repeat(62, sender -> sender.send(0));
        }
        return sequence;
    }

    private static Sequence<ReceiverDriver> start(Luck luck, int first) {
        long salt = luck.next();
        return new Sequence<>(student -> new ReceiverDriver(ReceiverLab.create(student, first), first, salt));
    }

    private static void send(Sequence<ReceiverDriver> sequence, int ahead) {
        sequence.add(sender -> sender.send(ahead));
    }

    /** Plays the sender. A step names a segment by its distance from the next one that should be delivered. */
    private static final class ReceiverDriver {
        private final Receiver receiver;
        private final long salt;
        private final BitSet kept = new BitSet();

        private int next;

        ReceiverDriver(Receiver receiver, int first, long salt) {
            this.receiver = receiver;
            this.next = first;
            this.salt = salt;
        }

        void send(int ahead) {
            int count = next + ahead;
            receiver.onSegment(Math.floorMod(count, NUMBERS), payloadOf(count));
            if (ahead >= 0 && ahead < WINDOW) {
                kept.set(count);
                next = kept.nextClearBit(next);
            }
        }

        /** Usually the segment's lap and number, which makes a delivery easy to read. */
        private byte[] payloadOf(int count) {
            byte[] named = {(byte) (count >> 16), (byte) (count >> 8), (byte) count};
            int pick = Hash.pick(Hash.add(salt, count), 200);
            if (pick < 40) {
                return new byte[pick % 2]; // Empty, or the same as many others.
            }
            return pick == 40 ? Arrays.copyOf(named, LARGEST_PAYLOAD) : named;
        }
    }
}
