package synclab.exercises.internal.brief;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToLongFunction;
import synclab.exercises.labs.Failure;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;

/**
 * A limit on one figure of a run.
 *
 * @param figure what messages call it
 * @param mistake the name under which a miss is shown and counted
 * @param advice what the figure depends on
 */
public record Budget(
        String figure, ToLongFunction<Result> measure, Bound bound, long limit, String mistake, String advice) {
    public enum Bound {
        MOST,
        LEAST
    }

    public static Budget atMost(Metric metric, long most, String advice) {
        return of(metric, Bound.MOST, most, "over-", advice);
    }

    public static Budget atLeast(Metric metric, long least, String advice) {
        return of(metric, Bound.LEAST, least, "under-", advice);
    }

    private static Budget of(Metric metric, Bound bound, long limit, String prefix, String advice) {
        String mistake = prefix + metric.key().replace('_', '-');
        return new Budget(metric.key(), run -> run.metric(metric), bound, limit, mistake, advice);
    }

    public Budget withMistake(String name) {
        return new Budget(figure, measure, bound, limit, name, advice);
    }

    /** Such as {@code at most 20}. */
    public String wanted() {
        return (bound == Bound.MOST ? "at most " : "at least ") + limit;
    }

    public boolean isMetBy(Result run) {
        long value = measure.applyAsLong(run);
        return bound == Bound.MOST ? value <= limit : value >= limit;
    }

    /** Why the design misses this budget on its worst seed, if it does. */
    public Optional<Failure> missedBy(DesignRuns design) {
        Result worst = worstOf(design);
        if (isMetBy(worst)) {
            return Optional.empty();
        }
        String actual = Long.toString(measure.applyAsLong(worst));
        return Optional.of(design.atEndOf(worst, Failure.of(mistake, wanted() + " (" + figure + ")", actual, advice)));
    }

    /** The design's worst figure beside the limit. */
    String noteOn(DesignRuns design) {
        return figure + " " + measure.applyAsLong(worstOf(design)) + (bound == Bound.MOST ? " of " : " for at least ")
                + limit;
    }

    private Result worstOf(DesignRuns design) {
        Comparator<Result> byFigure = Comparator.comparingLong(measure);
        return bound == Bound.MOST
                ? Collections.max(design.runs(), byFigure)
                : Collections.min(design.runs(), byFigure);
    }
}
