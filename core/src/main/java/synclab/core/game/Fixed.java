package synclab.core.game;

/**
 * Arithmetic on thousandths, where {@link #ONE} stands for 1. Whole numbers give the same bits on every machine and in
 * every language. Results are cut toward 0 unless said otherwise, so a game behaves alike to the left and to the right.
 */
public final class Fixed {
    public static final int ONE = 1000;

    /** The sines of 0 to 90 degrees, in billionths. */
    private static final long[] SINES = quarterOfSines();

    private static final long BILLION = 1_000_000_000L;

    private Fixed() {}

    /** {@code multiply(v, 950)} is 95% of v. Throws if the result does not fit in an int. */
    public static int multiply(int first, int second) {
        return scale(first, second, ONE);
    }

    public static int divide(int dividend, int divisor) {
        return scale(dividend, ONE, divisor);
    }

    /** {@code value * times / over}, with no overflow on the way. */
    public static int scale(int value, int times, int over) {
        return Math.toIntExact((long) value * times / over);
    }

    public static int clamp(int value, int lowest, int highest) {
        return Math.max(lowest, Math.min(value, highest));
    }

    /** The length of the line that goes dx across and dy down. */
    public static int length(int dx, int dy) {
        long square = (long) dx * dx + (long) dy * dy;
        // Newton's method, from a power of two that is above the root. It falls until it has reached the root.
        long root = 1L << ((Long.SIZE - Long.numberOfLeadingZeros(square) + 1) / 2);
        while (root > 0 && square / root < root) {
            root = (root + square / root) / 2;
        }
        return Math.toIntExact(root);
    }

    /** To the nearest thousandth. */
    public static int sin(int degrees) {
        int angle = Math.floorMod(degrees, 360);
        int inHalf = angle % 180;
        int size = (int) ((SINES[Math.min(inHalf, 180 - inHalf)] * ONE + BILLION / 2) / BILLION);
        return angle < 180 ? size : -size;
    }

    /** To the nearest thousandth. */
    public static int cos(int degrees) {
        return sin(degrees % 360 + 90);
    }

    /** The direction of a line to the nearest degree: 0 is right, 90 down, 180 left and 270 up. A point gives 0. */
    public static int angle(int dx, int dy) {
        long across = Math.abs((long) dx);
        long down = Math.abs((long) dy);
        int nearest = 0;
        while (nearest < 90 && offLine(across, down, nearest + 1) < offLine(across, down, nearest)) {
            nearest++;
        }
        int inHalf = dx < 0 ? 180 - nearest : nearest;
        return dy < 0 ? (360 - inHalf) % 360 : inHalf;
    }

    /** How far a point is from the line through the origin at this angle, in billionths. */
    private static long offLine(long x, long y, int degrees) {
        return Math.abs(x * SINES[degrees] - y * SINES[90 - degrees]);
    }

    /** Sums the Taylor series, x - x^3/3! + x^5/5! and so on, until its terms round to nothing. */
    private static long[] quarterOfSines() {
        long pi = 3_141_592_654L;
        long[] sines = new long[91];
        for (int degrees = 0; degrees <= 90; degrees++) {
            long radians = pi * degrees / 180;
            long term = radians;
            for (long power = 1; term != 0; power += 2) {
                sines[degrees] += term;
                term = -term * radians / BILLION * radians / BILLION / ((power + 1) * (power + 2));
            }
        }
        return sines;
    }
}
