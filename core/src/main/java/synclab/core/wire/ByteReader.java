package synclab.core.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.core.internal.BigEndian;

/**
 * Reads what {@link ByteWriter} wrote, trusting none of it: any read may throw {@link MalformedMessage}.
 *
 * <p>Every read names its field. So the packet inspector needs no parser of its own: it runs the real
 * decoder, and keeps the labels.
 */
public final class ByteReader {
    private final byte[] bytes;
    private final @Nullable List<Label> labels;
    private final int end;
    private int offset;

    public ByteReader(byte[] bytes) {
        this(bytes, 0, bytes.length, null);
    }

    /** Reads only the bytes from {@code start} up to {@code end}, without copying them. */
    public ByteReader(byte[] bytes, int start, int end) {
        this(bytes, Objects.checkFromToIndex(start, end, bytes.length), end, null);
    }

    private ByteReader(byte[] bytes, int start, int end, @Nullable List<Label> labels) {
        this.bytes = bytes;
        this.offset = start;
        this.end = end;
        this.labels = labels;
    }

    /** The fields that a decoder reads, up to the first malformed one. */
    public static List<Label> labels(byte[] bytes, Consumer<ByteReader> decoder) {
        List<Label> labels = new ArrayList<>();
        try {
            decoder.accept(new ByteReader(bytes, 0, bytes.length, labels));
            return labels;
        } catch (MalformedMessage cutShort) {
            return labels;
        }
    }

    public int u8(String name) {
        return (int) labelled(name, offset, next());
    }

    public int u16(String name) {
        int start = skip(Short.BYTES);
        return (int) labelled(name, start, BigEndian.u16(bytes, start));
    }

    public long u32(String name) {
        int start = skip(Integer.BYTES);
        return labelled(name, start, BigEndian.u32(bytes, start));
    }

    public long u64(String name) {
        int start = skip(Long.BYTES);
        return labelled(name, start, BigEndian.u64(bytes, start));
    }

    /** Reads so many numbers as {@link #u64} would, but faster. */
    long[] u64s(String name, int count) {
        long[] values = new long[count];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        for (int i = 0; i < count; i++) {
            int start = skip(Long.BYTES);
            values[i] = labelled(name, start, buffer.getLong(start));
        }
        return values;
    }

    public int varint(String name) {
        int start = offset;
        return (int) labelled(name, start, sevenBitsAtATime(Integer.MAX_VALUE));
    }

    int signed(String name) {
        int start = offset;
        long zigzag = sevenBitsAtATime(0xFFFF_FFFFL);
        return (int) labelled(name, start, (zigzag >>> 1) ^ -(zigzag & 1));
    }

    private long sevenBitsAtATime(long highest) {
        int first = next();
        if (first < 0x80) {
            return first;
        }
        long value = first & 0x7F;
        for (int shift = 7; shift < Integer.SIZE; shift += 7) {
            int next = next();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80 && value <= highest) {
                return value;
            }
        }
        throw new MalformedMessage("number too large");
    }

    /** One of an enum's constants, written as its place among them. */
    public <E extends Enum<E>> E choice(String name, List<E> choices) {
        int index = u8(name);
        if (index >= choices.size()) {
            throw new MalformedMessage("unknown " + name);
        }
        explain(choices.get(index));
        return choices.get(index);
    }

    /** The length of a list. */
    public int count(String name) {
        int count = varint(name);
        // Every item takes at least a byte. Checking first stops a false count from causing a huge allocation.
        require(count);
        return count;
    }

    public byte[] bytes(String name, int length) {
        int start = skip(length);
        if (labels != null && length > 0) {
            labels.add(new Label(start, length, name, length + " bytes"));
        }
        return Arrays.copyOfRange(bytes, start, offset);
    }

    public <T> List<T> list(String name, Function<ByteReader, T> readItem) {
        int count = count(name);
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            items.add(readItem.apply(this));
        }
        return items;
    }

    /** Replaces the number in the label of the field just read with what that number means. */
    public void explain(Object meaning) {
        if (labels != null) {
            Label last = labels.remove(labels.size() - 1);
            labels.add(new Label(last.offset(), last.length(), last.name(), meaning.toString()));
        }
    }

    /** Whether labels are kept. If not, nothing needs explaining. */
    boolean isLabelling() {
        return labels != null;
    }

    public int remaining() {
        return end - offset;
    }

    public void expectEnd() {
        if (remaining() != 0) {
            throw new MalformedMessage("bytes left over");
        }
    }

    private int next() {
        if (offset == end) {
            throw cutShort();
        }
        // Java's bytes are signed: without the mask, 0x80 would read as -128.
        return bytes[offset++] & 0xFF;
    }

    /** Moves past a field, and returns its offset. */
    private int skip(int length) {
        require(length);
        offset += length;
        return offset - length;
    }

    private void require(int length) {
        if (length < 0 || length > remaining()) {
            throw cutShort();
        }
    }

    private static MalformedMessage cutShort() {
        return new MalformedMessage("cut short");
    }

    private long labelled(String name, int start, long value) {
        if (labels != null) {
            labels.add(labelOf(name, start, offset - start, value));
        }
        return value;
    }

    private static Label labelOf(String name, int start, int length, long value) {
        return new Label(start, length, name, length == Long.BYTES ? Hash.hex(value) : Long.toString(value));
    }
}
