package synclab.net.internal.transport.udp;

/** Arithmetic on 16-bit numbers that wrap. Comparing them with {@code <} works until 65,535 is followed by 0. */
public final class SerialNumbers {
    /** Numbering starts just short of the wrap, so that a bug in handling it shows in seconds and not after an hour. */
    public static final int FIRST = 65_500;

    private SerialNumbers() {}

    public static int wrap(long number) {
        return (int) (number & 0xFFFF);
    }

    /** How far the first is ahead of the second, the short way round; below 0 if it is behind. */
    public static int ahead(int number, int other) {
        return (short) (number - other);
    }
}
