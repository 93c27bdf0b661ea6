package synclab.core.internal;

import java.math.BigInteger;

/**
 * The exact length of a tick, as a fraction: {@code spanTicks} ticks last {@code spanMicros}. At 60 Hz a tick is not a
 * whole number of microseconds, so a rounded length times a tick's number would drift. These methods round once, at the
 * end.
 */
public record TickLength(long spanMicros, long spanTicks) {
    /** All of something, in parts per million. */
    public static final int MILLION = 1_000_000;

    /** Reduces the fraction, so that equal lengths are equal records. */
    public TickLength {
        long common = BigInteger.valueOf(spanMicros)
                .gcd(BigInteger.valueOf(spanTicks))
                .longValue();
        spanMicros /= common;
        spanTicks /= common;
    }

    public static TickLength ofMicros(long micros) {
        return new TickLength(micros, 1);
    }

    public static TickLength ofHertz(int ticksPerSecond) {
        return new TickLength(MILLION, ticksPerSecond);
    }

    /** How long this tick really lasts on a clock that runs at {@code percent} of true speed, plus {@code ppm} of that. */
    public TickLength onClock(int percent, int ppm) {
        return new TickLength(spanMicros * MILLION, spanTicks * (MILLION + ppm)).atPercent(percent);
    }

    /** How long this tick lasts at that share of its rate. */
    public TickLength atPercent(int percent) {
        return new TickLength(spanMicros * 100, spanTicks * percent);
    }

    /** How long this many ticks last, rounded down. That is also when the tick with this number starts. */
    public long microsOf(long ticks) {
        return scale(ticks, spanMicros, spanTicks);
    }

    /** How long this many ticks last, to the nearest millisecond. */
    public long millisOf(long ticks) {
        return Math.floorDiv(microsOf(ticks) + 500, 1000);
    }

    /** The number of the last tick that starts at or before this moment. */
    public long ticksIn(long micros) {
        return ticksToCover(micros + 1) - 1;
    }

    /** The number of the first tick that starts at or after this moment. */
    public long ticksToCover(long micros) {
        return -scale(-micros, spanTicks, spanMicros);
    }

    /** One tick, rounded up so that no tick lasts longer. To find a moment, use {@link #microsOf}. */
    public long longestMicros() {
        return -microsOf(-1);
    }

    public boolean isLongerThan(TickLength other) {
        return product(spanMicros, other.spanTicks).compareTo(product(other.spanMicros, spanTicks)) > 0;
    }

    /** {@code value * times / over}, rounded down. The product passes 64 bits in a long game on a drifting clock. */
    private static long scale(long value, long times, long over) {
        if (over == 1) {
            // Most ticks are a whole number of microseconds, and need no division.
            return value * times;
        } else if (Math.abs(value) <= Long.MAX_VALUE / times) {
            return Math.floorDiv(value * times, over);
        }
        BigInteger product = product(value, times);
        BigInteger divisor = BigInteger.valueOf(over);
        return product.subtract(product.mod(divisor)).divide(divisor).longValue();
    }

    private static BigInteger product(long first, long second) {
        return BigInteger.valueOf(first).multiply(BigInteger.valueOf(second));
    }
}
