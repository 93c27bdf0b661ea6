package synclab.runner.internal.sweep;

import java.math.BigInteger;
import java.util.List;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.sweep.Axis;
import synclab.runner.sweep.Numbers;

/** Refuses a sweep that nobody would wait for, before any of it runs. */
public final class SweepLimits {
    public static final int MAX_RUNS = 1_000_000;

    /** Lower than the limit on runs, since each combination is kept in memory and drawn. */
    static final int MAX_COMBINATIONS = 20_000;

    static final long MAX_TICKS = 2_000_000_000;

    private SweepLimits() {}

    /** Returns the number of combinations, if the sweep is within the limits. */
    public static int checkRuns(List<Axis> axes, long seeds) {
        BigInteger combinations = axes.stream()
                .map(axis -> BigInteger.valueOf(axis.values().size()))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        BigInteger runs = combinations.multiply(BigInteger.valueOf(seeds));
        if (runs.compareTo(BigInteger.valueOf(MAX_RUNS)) > 0 || combinations.intValue() > MAX_COMBINATIONS) {
            throw ErrorCode.SWEEP_TOO_MANY_RUNS.error(
                    Numbers.whole(runs),
                    Numbers.whole(combinations),
                    Numbers.whole(seeds),
                    Numbers.whole(MAX_RUNS),
                    Numbers.whole(MAX_COMBINATIONS));
        }
        return combinations.intValue();
    }

    public static void checkTicks(int runs, long ticks) {
        if (ticks > MAX_TICKS) {
            throw ErrorCode.SWEEP_TOO_MANY_TICKS.error(
                    Numbers.whole(runs), Numbers.whole(ticks), Numbers.whole(MAX_TICKS));
        }
    }
}
