package synclab.core.wire;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import synclab.core.internal.BigEndian;

/** Appends numbers to a growing array of bytes. Fixed-size numbers are big-endian, and are cut to their low bits. */
public final class ByteWriter {
    private byte[] bytes;
    private int length;

    public ByteWriter() {
        this(128);
    }

    /** If exactly {@code expectedBytes} are written, {@link #toBytes} needs no copy. */
    public ByteWriter(int expectedBytes) {
        this.bytes = new byte[expectedBytes];
    }

    public ByteWriter u8(int value) {
        makeRoom(1);
        bytes[length++] = (byte) value;
        return this;
    }

    public ByteWriter u16(int value) {
        makeRoom(Short.BYTES);
        BigEndian.putU16(bytes, length, value);
        length += Short.BYTES;
        return this;
    }

    public ByteWriter u32(long value) {
        makeRoom(Integer.BYTES);
        BigEndian.putU32(bytes, length, value);
        length += Integer.BYTES;
        return this;
    }

    public ByteWriter u64(long value) {
        makeRoom(Long.BYTES);
        BigEndian.putU64(bytes, length, value);
        length += Long.BYTES;
        return this;
    }

    /** Writes each number as {@link #u64} would, but faster. */
    ByteWriter u64s(List<Long> values) {
        int count = values.size();
        makeRoom(Long.BYTES * count);
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        for (int i = 0; i < count; i++) {
            buffer.putLong(length + Long.BYTES * i, values.get(i));
        }
        length += Long.BYTES * count;
        return this;
    }

    /** Seven bits a byte, low bits first; the top bit says that more follow. Small numbers cost one byte. */
    public ByteWriter varint(int value) {
        if (value < 0) {
            throw new IllegalArgumentException("A varint cannot hold " + value);
        }
        return value < 0x80 ? u8(value) : sevenBitsAtATime(value);
    }

    /** How many bytes {@link #varint} writes for this number. */
    public static int varintBytes(int value) {
        return (Integer.SIZE - Integer.numberOfLeadingZeros(value | 1) + 6) / 7;
    }

    /** A number that may be negative. Zigzag order (0, -1, 1, -2 and so on) keeps small ones of either sign short. */
    ByteWriter signed(int value) {
        return sevenBitsAtATime((value << 1) ^ (value >> 31));
    }

    private ByteWriter sevenBitsAtATime(int bits) {
        makeRoom(varintBytes(bits));
        int at = length;
        int rest = bits;
        while ((rest & ~0x7F) != 0) {
            bytes[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[at] = (byte) rest;
        length = at + 1;
        return this;
    }

    public <E extends Enum<E>> ByteWriter choice(E choice, List<E> choices) {
        return u8(choices.indexOf(choice));
    }

    public ByteWriter bytes(byte[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, bytes, length, more.length);
        length += more.length;
        return this;
    }

    public <T> ByteWriter list(List<T> items, BiConsumer<ByteWriter, T> writeItem) {
        varint(items.size());
        for (T item : items) {
            writeItem.accept(this, item);
        }
        return this;
    }

    public byte[] toBytes() {
        // A full array can be handed over: any further write moves to a larger one.
        return length == bytes.length ? bytes : Arrays.copyOf(bytes, length);
    }

    private void makeRoom(int more) {
        if (length + more > bytes.length) {
            grow(more);
        }
    }

    private void grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(length + more, 2 * length));
    }
}
