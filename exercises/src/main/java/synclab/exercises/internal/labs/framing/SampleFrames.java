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

    /** A frame with no byte that Java sees as negative, so that a check can be about something else. */
    static byte[] gentle(Luck luck) {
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

    /** Begins with this length, true or not, and ends with the right CRC. It needs six bytes or more. */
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
