package synclab.web.internal.standins;

import java.util.Random;

/**
 * TeaVM's {@link Random} draws the same bits as Java's, but fits them to a range in another way. These fit them as Java
 * does, so that a game with a seeded generator, or a shuffle, plays alike in both.
 */
public final class RandomMethods {
    private RandomMethods() {}

    /** Only this one takes the high bits when the range is a power of two. */
    @MethodOf(Random.class)
    public static int nextInt(Random random, int bound) {
        requireRange(0, bound);
        return Integer.bitCount(bound) == 1
                ? (int) (((long) bound * (random.nextInt() >>> 1)) >> 31)
                : nextInt(random, 0, bound);
    }

    @MethodOf(Random.class)
    public static int nextInt(Random random, int origin, int bound) {
        requireRange(origin, bound);
        int size = bound - origin;
        while (true) {
            int bits = random.nextInt();
            if (Integer.bitCount(size) == 1) {
                return origin + (bits & (size - 1));
            } else if (size < 0) {
                if (origin <= bits && bits < bound) {
                    return bits;
                }
            } else {
                int draw = bits >>> 1;
                // The last lap of the range is incomplete, and would favour the low numbers.
                if (draw - draw % size <= Integer.MAX_VALUE - (size - 1)) {
                    return origin + draw % size;
                }
            }
        }
    }

    @MethodOf(Random.class)
    public static long nextLong(Random random, long bound) {
        return nextLong(random, 0, bound);
    }

    @MethodOf(Random.class)
    public static long nextLong(Random random, long origin, long bound) {
        requireRange(origin, bound);
        long size = bound - origin;
        while (true) {
            long bits = random.nextLong();
            if (Long.bitCount(size) == 1) {
                return origin + (bits & (size - 1));
            } else if (size < 0) {
                if (origin <= bits && bits < bound) {
                    return bits;
                }
            } else {
                long draw = bits >>> 1;
                if (draw - draw % size <= Long.MAX_VALUE - (size - 1)) {
                    return origin + draw % size;
                }
            }
        }
    }

    private static void requireRange(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than " + origin);
        }
    }
}
