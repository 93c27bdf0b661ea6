package synclab.runner.internal.sweep;

import java.math.BigInteger;
import java.util.List;
import synclab.runner.scenario.BadInput;
import synclab.runner.sweep.Axis;
import synclab.runner.sweep.Numbers;

/** Refuses a sweep that nobody would wait for, before any of it runs. */
public final class SweepLimits {
    public static final int MAX_RUNS = 1_000_000;

    /** Each is summed up in memory, and drawn. */
    static final int MAX_COMBINATIONS = 20_000;

    static final long MAX_TICKS = 2_000_000_000;

    private SweepLimits() {}

    /** Gives the number of combinations. */
    public static int checkRuns(List<Axis> axes, long seeds) {
        BigInteger combinations = axes.stream()
                .map(axis -> BigInteger.valueOf(axis.values().size()))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        BigInteger runs = combinations.multiply(BigInteger.valueOf(seeds));
        if (runs.compareTo(BigInteger.valueOf(MAX_RUNS)) > 0 || combinations.intValue() > MAX_COMBINATIONS) {
            throw new BadInput("this sweep has " + Numbers.whole(runs) + " runs (combinations: "
                    + Numbers.whole(combinations) + "; seeds: " + Numbers.whole(seeds) + "). The limits are "
                    + Numbers.whole(MAX_RUNS) + " runs and " + Numbers.whole(MAX_COMBINATIONS)
                    + " combinations. Use longer steps, fewer keys or fewer seeds.");
        }
        return combinations.intValue();
    }

    public static void checkTicks(int runs, long ticks) {
        if (ticks > MAX_TICKS) {
            throw new BadInput("this sweep has " + Numbers.whole(runs) + " runs of " + Numbers.whole(ticks)
                    + " ticks in all. The limit is " + Numbers.whole(MAX_TICKS)
                    + " ticks. Use fewer ticks or fewer runs.");
        }
    }
}
