package synclab.runner.internal.sweep;

import synclab.runner.sweep.Axis;

/** An axis keeps its values as the user typed them. This tells which of them are numbers. */
public final class AxisNumbers {
    public static final String PATTERN = "[+-]?\\d{1,30}(?:\\.\\d{1,30})?";

    private AxisNumbers() {}

    public static boolean isNumber(String value) {
        return value.matches(PATTERN);
    }

    /** Whether every value is a number, so that a chart can place them on a scale. */
    static boolean isNumeric(Axis axis) {
        return axis.values().stream().allMatch(AxisNumbers::isNumber);
    }

    /** Whether no value of a numeric axis was written with decimals. */
    static boolean isWhole(Axis axis) {
        return axis.values().stream().noneMatch(value -> value.contains("."));
    }
}
