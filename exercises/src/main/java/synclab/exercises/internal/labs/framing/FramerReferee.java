package synclab.exercises.internal.labs.framing;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.exercises.api.Framer;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;
import synclab.net.Framing;
import synclab.net.NetParts;

/** Checks each answer of the student's {@link Framer} against the network's own framing. */
final class FramerReferee implements Framer {
    private static final int HEADER_BYTES = 8;

    private final Framer student;
    private final SuspectedMistakes suspects;
    private final Framing usual = NetParts.STANDARD.framing().get();

    FramerReferee(Framer student, SuspectedMistakes suspects) {
        this.student = student;
        this.suspects = suspects;
    }

    static byte[] bytesOf(Packet packet) {
        return NetParts.STANDARD.framing().get().encode(FramerAdapter.frameOf(packet));
    }

    static boolean hasHighByte(byte[] bytes) {
        return IntStream.range(0, bytes.length).anyMatch(index -> bytes[index] < 0);
    }

    @Override
    public byte[] encode(Packet packet) {
        byte[] expected = bytesOf(packet);
        byte[] actual = student.encode(packet);
        int index = Arrays.mismatch(expected, actual);
        if (index < 0) {
            return actual;
        }
        if (actual.length != expected.length) {
            throw new Mismatch(
                    "wrong-size",
                    expected,
                    actual,
                    "This frame takes " + expected.length + " bytes: " + OVERHEAD + " and the payload. Yours takes "
                            + actual.length + ".");
        }
        throw index < expected.length - Integer.BYTES
                ? new Mismatch(
                        "wrong-layout",
                        expected,
                        actual,
                        "Byte " + index
                                + ", counting from 0, is the first to differ. The length counts the whole frame, and numbers go high byte first.")
                : new Mismatch(
                        "wrong-crc",
                        expected,
                        actual,
                        "Only the CRC differs. It covers every byte before it, the header too, and goes high byte first.");
    }

    @Override
    public Optional<Packet> decode(byte[] bytes) {
        List<Packet> expected = decoded(bytes);
        Optional<Packet> actual = student.decode(bytes);
        boolean right = isSame(expected, actual.stream().toList());
        boolean lengthIsRight =
                bytes.length >= OVERHEAD && ByteBuffer.wrap(bytes).getChar() == bytes.length;
        suspects.on(right)
                .suspect("skips-crc", () -> actual.isPresent() == lengthIsRight, "You accept a frame whatever its CRC.")
                .suspect(
                        "sign-extends",
                        () -> right || (!expected.isEmpty() && fitsSignedBytes(bytes, expected.get(0), actual)),
                        "You go wrong only where a number has a byte of 0x80 or more. Java's bytes are signed, so mask each with & 0xFF, and build the sequence in a long.")
                .enforce(() -> {
                    if (!expected.isEmpty()) {
                        return new Mismatch(
                                "misreads",
                                expected.get(0),
                                actual,
                                "Rule 1: this is a good frame of " + bytes.length
                                        + " bytes. Its numbers are unsigned, high byte first, and its payload lies between byte "
                                        + HEADER_BYTES + " and the CRC.");
                    }
                    return lengthIsRight
                            ? new Mismatch(
                                    "accepts-damage",
                                    "empty",
                                    actual,
                                    "Rule 1: the CRC at the end is not that of the bytes before it.")
                            : new Mismatch(
                                    "accepts-length",
                                    "empty",
                                    actual,
                                    "Rule 1: these " + bytes.length + " bytes are "
                                            + (bytes.length < OVERHEAD
                                                    ? "too few for a frame."
                                                    : "not as many as the frame's length says."));
                });
        return actual;
    }

    @Override
    public List<Packet> read(byte[] chunk) {
        List<Packet> expected =
                usual.read(chunk).stream().map(FramerAdapter::packetOf).toList();
        List<Packet> actual = student.read(chunk);
        suspects.on(isSame(expected, actual))
                .suspect(
                        "one-read-one-frame",
                        () -> isSame(decoded(chunk), actual),
                        "You treat each chunk as one frame, but a stream keeps no boundaries. Add the chunk to what is left over, and take out frames while a whole one is there.")
                .enforce(() -> new Mismatch(
                        actual.size() < expected.size()
                                ? "loses-frame"
                                : actual.size() > expected.size() ? "extra-frame" : "misreads",
                        expected,
                        actual,
                        "Rules 2 to 4: the good frames that end in this chunk number " + expected.size()
                                + ", and you gave " + actual.size()
                                + ". A frame with a wrong CRC is skipped by its length. A length below " + OVERHEAD
                                + " costs only the rest of its own chunk."));
        return actual;
    }

    /**
     * Whether sign extension explains this answer. It either corrupts the header's numbers and leaves the payload, or
     * makes a good length or CRC look wrong.
     */
    private static boolean fitsSignedBytes(byte[] frame, Packet expected, Optional<Packet> actual) {
        return actual.isPresent()
                ? hasHighByte(Arrays.copyOfRange(frame, 2, HEADER_BYTES))
                        && Arrays.equals(expected.payload(), actual.get().payload())
                : hasHighByte(Arrays.copyOf(frame, 2))
                        || hasHighByte(Arrays.copyOfRange(frame, frame.length - Integer.BYTES, frame.length));
    }

    private List<Packet> decoded(byte[] bytes) {
        return usual.decode(bytes).map(FramerAdapter::packetOf).stream().toList();
    }

    private static boolean isSame(List<Packet> expected, List<Packet> actual) {
        return expected.size() == actual.size()
                && IntStream.range(0, expected.size()).allMatch(index -> {
                    Packet first = expected.get(index);
                    Packet second = actual.get(index);
                    return first.command() == second.command()
                            && first.sequence() == second.sequence()
                            && Arrays.equals(first.payload(), second.payload());
                });
    }
}
