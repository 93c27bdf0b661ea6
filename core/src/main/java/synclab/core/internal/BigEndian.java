package synclab.core.internal;

/**
 * Reads and writes fixed-size numbers at a place in an array, high byte first. A {@link java.nio.ByteBuffer} does the
 * same, but one would have to be made for every packet.
 */
public final class BigEndian {
    private BigEndian() {}

    public static int u16(byte[] bytes, int at) {
        // Java's bytes are signed: without the masks, 0x80 would read as -128.
        return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
    }

    public static long u32(byte[] bytes, int at) {
        return (long) u16(bytes, at) << 16 | u16(bytes, at + 2);
    }

    public static long u64(byte[] bytes, int at) {
        return u32(bytes, at) << 32 | u32(bytes, at + 4);
    }

    public static void putU16(byte[] bytes, int at, int value) {
        bytes[at] = (byte) (value >>> 8);
        bytes[at + 1] = (byte) value;
    }

    public static void putU32(byte[] bytes, int at, long value) {
        putU16(bytes, at, (int) (value >>> 16));
        putU16(bytes, at + 2, (int) value);
    }

    public static void putU64(byte[] bytes, int at, long value) {
        putU32(bytes, at, value >>> 32);
        putU32(bytes, at + 4, value);
    }
}
