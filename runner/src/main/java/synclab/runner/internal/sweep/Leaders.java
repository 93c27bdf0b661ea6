package synclab.runner.internal.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import synclab.runner.internal.sweep.ChartData.Series;
import synclab.runner.sweep.Measure;

/** Answers "which wins, and from where on?" for one chart. */
public final class Leaders {
    /** More changes of lead than this are noise, and the chart says it better. */
    private static final int MAX_STRETCHES = 5;

    private Leaders() {}

    /** Such as "lockstep at 0 to 100; rollback at 150 to 400". Empty if there is nothing to compare. */
    public static Optional<String> describe(ChartData data, Measure measure) {
        if (data.lines().size() < 2) {
            return Optional.empty();
        }
        List<String> values = data.across().values();
        List<List<Series>> leaders = IntStream.range(0, values.size())
                .mapToObj(index -> leadersAt(data, measure, index))
                .toList();
        if (leaders.stream().distinct().count() == 1) {
            return Optional.of(namesOf(leaders.get(0), data) + " throughout");
        }
        List<String> stretches = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= values.size(); next++) {
            if (next == values.size() || !leaders.get(next).equals(leaders.get(first))) {
                List<String> stretch = values.subList(first, next);
                stretches.add(namesOf(leaders.get(first), data) + " at "
                        + (AxisNumbers.isNumeric(data.across()) && stretch.size() > 1
                                ? values.get(first) + " to " + values.get(next - 1)
                                : String.join(", ", stretch)));
                first = next;
            }
        }
        return Optional.of(stretches.size() > MAX_STRETCHES ? "no steady leader" : String.join("; ", stretches));
    }

    private static List<Series> leadersAt(ChartData data, Measure measure, int index) {
        ToDoubleFunction<Series> mean =
                line -> line.points().get(index).spread(measure).mean();
        double lowest = data.lines().stream().mapToDouble(mean).min().orElseThrow();
        return data.lines().stream()
                .filter(line -> mean.applyAsDouble(line) == lowest)
                .toList();
    }

    private static String namesOf(List<Series> leaders, ChartData data) {
        return leaders.size() == data.lines().size()
                ? "a tie"
                : leaders.stream().map(Series::name).collect(Collectors.joining(" and "));
    }
}
