package synclab.exercises.internal.labs.framing;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import synclab.exercises.api.Framer.Packet;
import synclab.exercises.internal.sequences.Luck;

/** Frames for lab 8, whole and damaged. */
final class SampleFrames {
    private SampleFrames() {}

    /**
     * A frame with no byte of 0x80 or more, so that a class with a sign-extension bug still passes checks of other
     * rules.
     */
    static byte[] lowByteFrame(Luck luck) {
        while (true) {
            byte[] frame = FramerReferee.bytesOf(
                    new Packet(luck.between(1, 9), luck.between(1, 127), luck.bytes(luck.between(1, 2))));
            if (!FramerReferee.hasHighByte(frame)) {
                return frame;
            }
        }
    }

    static byte[] flipped(byte[] frame, int index, int bit) {
        byte[] damaged = frame.clone();
        damaged[index] ^= (byte) (1 << bit);
        return damaged;
    }

    /**
     * Overwrites the length field with {@code length}, true or not, and the last four bytes with the right CRC.
     * {@code bytes} needs six or more.
     */
    static byte[] claiming(int length, byte[] bytes) {
        ByteBuffer frame = ByteBuffer.wrap(bytes.clone()).putShort(0, (short) length);
        CRC32 crc = new CRC32();
        crc.update(frame.array(), 0, bytes.length - Integer.BYTES);
        return frame.putInt(bytes.length - Integer.BYTES, (int) crc.getValue()).array();
    }

    static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }
}
