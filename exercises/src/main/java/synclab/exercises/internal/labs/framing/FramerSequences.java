package synclab.exercises.internal.labs.framing;

import static synclab.exercises.internal.labs.framing.SampleFrames.claiming;
import static synclab.exercises.internal.labs.framing.SampleFrames.flipped;
import static synclab.exercises.internal.labs.framing.SampleFrames.joined;
import static synclab.exercises.internal.labs.framing.SampleFrames.lowByteFrame;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import synclab.exercises.api.Framer;
import synclab.exercises.api.Framer.Packet;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/**
 * Random calls for lab 8: frames of every size, damaged in every way, as datagrams and in a stream that is cut
 * anywhere.
 */
final class FramerSequences implements SequenceGenerator {
    private static final int LARGEST_FRAME = 65_535;
    private static final int LARGEST_CHUNK = 70_000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        Sequence<FramerDriver> sequence = start();
        // Some sequences send only datagrams. Otherwise a class whose read is broken would always fail there first,
        // and its decode would go untested.
        boolean streams = !luck.oneIn(3);
        while (sequence.length() < length) {
            Packet packet = packet(
                    luck,
                    Framer.OVERHEAD
                            + luck.oneOf(0, 1, 2, luck.between(0, 9), luck.between(0, 9), luck.between(0, 300)));
            byte[] frame = luck.oneIn(3) ? lowByteFrame(luck) : FramerReferee.bytesOf(packet);
            switch (luck.between(1, streams ? 12 : 4)) {
                case 1 -> sequence.add(socket -> socket.framer.encode(packet));
                case 2, 3 -> decode(sequence, frame);
                case 4 -> decode(sequence, damaged(luck, frame));
                case 5, 6, 7 -> write(sequence, frame);
                case 8 ->
                    write(
                            sequence,
                            luck.oneIn(2)
                                    ? flipped(frame, luck.between(2, frame.length - 1), luck.between(0, 7))
                                    : flipped(
                                            FramerReferee.bytesOf(new Packet(1, 1, frame)),
                                            2,
                                            0)); // A damaged frame that holds a good one.
                case 9 ->
                    badLength(
                            sequence,
                            luck.between(0, Framer.OVERHEAD - 1),
                            luck.oneIn(2) ? frame : new byte[0],
                            luck.oneIn(3));
                default -> read(sequence, luck.oneOf(0, 1, 2, luck.between(1, 30), luck.between(1, 30), LARGEST_CHUNK));
            }
        }
        read(sequence, LARGEST_CHUNK);
        return sequence;
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        return List.of(everyDamage(luck), everyCut(luck), everySize(luck), longStream(luck));
    }

    private static Sequence<FramerDriver> everyDamage(Luck luck) {
        Sequence<FramerDriver> sequence = start();
        byte[] frame = FramerReferee.bytesOf(packet(luck, 15));
        for (int bit = 0; bit < Byte.SIZE * frame.length; bit++) {
            decode(sequence, frame);
            decode(sequence, flipped(frame, bit / Byte.SIZE, bit % Byte.SIZE));
        }
        for (int length = 0; length < frame.length + 3; length++) {
            decode(sequence, Arrays.copyOf(frame, length));
            decode(sequence, claiming(length, frame));
            decode(
                    sequence,
                    length < 6
                            ? Arrays.copyOf(new byte[] {0, (byte) length}, length)
                            : claiming(length, luck.bytes(length)));
        }
        decode(sequence, joined(frame, frame));
        decode(sequence, claiming(frame.length + 256, frame));
        // These datagrams are 65,536 bytes longer than they claim, which a class that compares lengths in 16 bits
        // misses.
        decode(sequence, claiming(0, luck.bytes(1 << 16)));
        decode(sequence, claiming(frame.length, luck.bytes(frame.length + (1 << 16))));
        return sequence;
    }

    private static Sequence<FramerDriver> everyCut(Luck luck) {
        Sequence<FramerDriver> sequence = start();
        byte[] frame = FramerReferee.bytesOf(packet(luck, 14));
        byte[] empty = FramerReferee.bytesOf(packet(luck, Framer.OVERHEAD));
        for (int cut = 0; cut <= frame.length + empty.length; cut++) {
            write(sequence, joined(frame, empty));
            read(sequence, cut);
            read(sequence, LARGEST_CHUNK);
        }
        // A payload that is a frame itself, and comes as a chunk of its own.
        write(sequence, FramerReferee.bytesOf(new Packet(1, 1, frame)));
        IntStream.of(Framer.OVERHEAD - Integer.BYTES, frame.length, Integer.BYTES)
                .forEach(count -> read(sequence, count));
        write(sequence, joined(frame, empty, frame));
        sequence.repeat(2 * frame.length + empty.length, socket -> socket.read(1));
        for (int length = 0; length < Framer.OVERHEAD; length++) {
            for (byte[] after : List.of(new byte[0], frame, joined(new byte[Math.max(0, length - 2)], frame))) {
                write(sequence, frame);
                badLength(sequence, length, after, luck.oneIn(2));
            }
        }
        write(sequence, frame);
        read(sequence, LARGEST_CHUNK);
        return sequence;
    }

    /** Around each size at which a byte of the length turns negative or carries. */
    private static Sequence<FramerDriver> everySize(Luck luck) {
        Sequence<FramerDriver> sequence = start();
        for (int size : new int[] {127, 128, 255, 256, 267, 1501, 4097, 32_767, 32_768, LARGEST_FRAME}) {
            Packet packet = packet(luck, size);
            byte[] frame = FramerReferee.bytesOf(packet);
            sequence.add(socket -> socket.framer.encode(packet));
            decode(sequence, frame);
            decode(sequence, flipped(frame, size - 5, 0));
            write(sequence, frame);
            read(sequence, 1);
            sequence.repeat(size / 8000 + 1, socket -> socket.read(8000));
        }
        // The largest frame, short of its last byte, and then the largest chunk.
        write(sequence, FramerReferee.bytesOf(packet(luck, LARGEST_FRAME)));
        read(sequence, LARGEST_FRAME - 1);
        write(
                sequence,
                joined(luck.several(50, () -> FramerReferee.bytesOf(packet(luck, 1400)))
                        .toArray(byte[][]::new)));
        read(sequence, LARGEST_CHUNK);
        read(sequence, LARGEST_CHUNK);
        return sequence;
    }

    /** Over a megabyte, in which no read ends with its frame. Then thousands of frames in one chunk. */
    private static Sequence<FramerDriver> longStream(Luck luck) {
        Sequence<FramerDriver> sequence = start();
        byte[] frame = FramerReferee.bytesOf(packet(luck, 1201));
        write(sequence, lowByteFrame(luck));
        for (int count = 0; count < 1000; count++) {
            write(sequence, frame);
            read(sequence, frame.length);
        }
        write(
                sequence,
                joined(luck.several(2000, () -> FramerReferee.bytesOf(packet(luck, Framer.OVERHEAD)))
                        .toArray(byte[][]::new)));
        read(sequence, LARGEST_CHUNK);
        return sequence;
    }

    private static Packet packet(Luck luck, int frameSize) {
        long sequence = luck.oneOf(List.of(
                0L, 0xFFFF_FFFFL, 1L << 31, (long) luck.between(0, 300), luck.next() >>> 32, luck.next() >>> 32));
        return new Packet(
                luck.anyOf(0, 0xFFFF),
                sequence,
                luck.oneIn(6) ? new byte[frameSize - Framer.OVERHEAD] : luck.bytes(frameSize - Framer.OVERHEAD));
    }

    private static byte[] damaged(Luck luck, byte[] frame) {
        return switch (luck.between(1, 5)) {
            case 1 -> Arrays.copyOf(frame, luck.between(0, frame.length + 3));
            case 2 -> claiming(frame.length + luck.sign(), frame);
            default -> flipped(frame, luck.between(0, frame.length - 1), luck.between(0, 7));
        };
    }

    private static Sequence<FramerDriver> start() {
        return new Sequence<>(student -> new FramerDriver(FramerLab.create(student)));
    }

    private static void decode(Sequence<FramerDriver> sequence, byte[] bytes) {
        sequence.add(socket -> socket.framer.decode(bytes));
    }

    private static void write(Sequence<FramerDriver> sequence, byte[] bytes) {
        sequence.add(socket -> socket.write(bytes));
    }

    private static void read(Sequence<FramerDriver> sequence, int mostBytes) {
        sequence.add(socket -> socket.read(mostBytes));
    }

    /**
     * Writes a length that is too small for any frame. The same step reads it all, so that the next step starts at a
     * frame boundary.
     */
    private static void badLength(Sequence<FramerDriver> sequence, int length, byte[] after, boolean cutInTwo) {
        sequence.add(socket -> {
            socket.write(new byte[] {0});
            if (cutInTwo) {
                socket.read(LARGEST_CHUNK);
            }
            socket.write(joined(new byte[] {(byte) length}, after));
            socket.read(LARGEST_CHUNK);
        });
    }

    /** Plays a stream socket: it holds the bytes that have been written and not yet read. */
    private static final class FramerDriver {
        final Framer framer;

        private byte[] unread = new byte[0];

        FramerDriver(Framer framer) {
            this.framer = framer;
        }

        void write(byte[] bytes) {
            unread = joined(unread, bytes);
        }

        void read(int mostBytes) {
            int count = Math.min(mostBytes, unread.length);
            framer.read(Arrays.copyOf(unread, count));
            unread = Arrays.copyOfRange(unread, count, unread.length);
        }
    }
}
