package synclab.runner.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Answers "which wins, and from where on?" for one chart. */
final class Leaders {
    /** More changes of lead than this are noise, and the chart says it better. */
    private static final int MAX_STRETCHES = 5;

    private Leaders() {}

    /** Such as "lockstep at 0 to 100; rollback at 150 to 400". Empty if there is nothing to compare. */
    static Optional<String> describe(Panel panel, Measure measure) {
        List<String> values = panel.across().values();
        List<String> leaders = IntStream.range(0, values.size())
                .mapToObj(index -> leadersAt(panel, measure, index))
                .toList();
        if (panel.lines().size() < 2) {
            return Optional.empty();
        }
        if (leaders.stream().distinct().count() == 1) {
            return Optional.of(leaders.get(0) + " throughout");
        }
        List<String> stretches = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= values.size(); next++) {
            if (next == values.size() || !leaders.get(next).equals(leaders.get(first))) {
                List<String> stretch = values.subList(first, next);
                stretches.add(leaders.get(first) + " at "
                        + (AxisNumbers.isNumeric(panel.across()) && stretch.size() > 1
                                ? values.get(first) + " to " + values.get(next - 1)
                                : String.join(", ", stretch)));
                first = next;
            }
        }
        return Optional.of(stretches.size() > MAX_STRETCHES ? "no steady leader" : String.join("; ", stretches));
    }

    private static String leadersAt(Panel panel, Measure measure, int index) {
        ToDoubleFunction<Panel.Series> mean =
                line -> line.points().get(index).spread(measure).mean();
        double lowest = panel.lines().stream().mapToDouble(mean).min().orElseThrow();
        List<String> names = panel.lines().stream()
                .filter(line -> mean.applyAsDouble(line) == lowest)
                .map(Panel.Series::name)
                .toList();
        return names.size() == panel.lines().size() ? "a tie" : String.join(" and ", names);
    }
}
