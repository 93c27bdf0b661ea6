package synclab.runner.sweep;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.Result;

/** One combination of a sweep's values, summed up over its seeds. */
public final class Point {
    private final List<String> values;
    private final int runs;
    private final int failures;
    private final List<Spread> spreads;

    private Point(Totals totals) {
        this.values = totals.values;
        this.runs = totals.runs;
        this.failures = totals.failures;
        this.spreads = totals.statistics.stream()
                .map(each -> new Spread(each.getMin(), each.getAverage(), each.getMax()))
                .toList();
    }

    /** One for each of the sweep's axes. {@link Sweep#scenario} turns them into the run. */
    public List<String> values() {
        return values;
    }

    public int runs() {
        return runs;
    }

    /** How many of its runs failed a check. */
    public int failures() {
        return failures;
    }

    public Spread spread(Measure measure) {
        return spreads.get(Measure.ALL.indexOf(measure));
    }

    /** Adds up a point's runs as they finish. */
    static final class Totals {
        private final List<String> values;
        private final List<LongSummaryStatistics> statistics = Stream.generate(LongSummaryStatistics::new)
                .limit(Measure.ALL.size())
                .toList();
        private int runs;
        private int failures;

        Totals(List<String> values) {
            this.values = values;
        }

        /** Returns the finished point when this run makes {@code runsWanted}, and is empty before that. */
        Optional<Point> add(Result result, int runsWanted) {
            for (int index = 0; index < statistics.size(); index++) {
                statistics.get(index).accept(Measure.ALL.get(index).in(result));
            }
            failures += result.passed() ? 0 : 1;
            return ++runs == runsWanted ? Optional.of(new Point(this)) : Optional.empty();
        }
    }
}
