package synclab.runner.internal.sweep;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns values into pixels along one side of a chart.
 *
 * @param ticks round values to label
 */
record ChartScale(double lowest, double highest, double fromPixel, double toPixel, List<BigDecimal> ticks) {
    private static final int MOST_STEPS = 6;

    /** From 0 to a round value at or above the highest. */
    static ChartScale fromZero(long highest, double fromPixel, double toPixel) {
        BigDecimal step = roundStep((double) Math.max(1, highest)).max(BigDecimal.ONE);
        double top = Math.ceil(Math.max(1, highest) / step.doubleValue()) * step.doubleValue();
        return new ChartScale(0, top, fromPixel, toPixel, ticks(0, top, step));
    }

    /** From one value to the other, with no rounding. If {@code whole}, ticks fall only on whole numbers. */
    static ChartScale between(double lowest, double highest, boolean whole, double fromPixel, double toPixel) {
        BigDecimal step = roundStep(highest - lowest).max(whole ? BigDecimal.ONE : BigDecimal.ZERO);
        return new ChartScale(lowest, highest, fromPixel, toPixel, ticks(lowest, highest, step));
    }

    double pixel(double value) {
        return fromPixel + (toPixel - fromPixel) * (value - lowest) / (highest - lowest);
    }

    /** Short enough for a margin: 2,500,000 is "2.5M". */
    String label(BigDecimal tick) {
        int thousands = highest < 10_000 || tick.abs().doubleValue() < 1000
                ? 0
                : Math.min(4, (tick.precision() - tick.scale() - 1) / 3);
        return tick.movePointLeft(3 * thousands).stripTrailingZeros().toPlainString()
                + List.of("", "k", "M", "G", "T").get(thousands);
    }

    /** 1, 2 or 5 times a power of ten. */
    private static BigDecimal roundStep(double span) {
        double least = span / MOST_STEPS;
        int power = (int) Math.floor(Math.log10(least));
        return IntStream.of(1, 2, 5, 10)
                .mapToObj(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(power))
                .filter(step -> step.doubleValue() >= least)
                .findFirst()
                .orElseThrow();
    }

    private static List<BigDecimal> ticks(double lowest, double highest, BigDecimal step) {
        BigDecimal first =
                BigDecimal.valueOf(lowest).divide(step, 0, RoundingMode.CEILING).multiply(step);
        return Stream.iterate(first, tick -> tick.compareTo(BigDecimal.valueOf(highest)) <= 0, step::add)
                .toList();
    }
}
