package synclab.cli.internal.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import synclab.cli.internal.console.Columns;
import synclab.runner.sweep.Axis;
import synclab.runner.sweep.Findings;
import synclab.runner.sweep.Measure;
import synclab.runner.sweep.Numbers;
import synclab.runner.sweep.Point;
import synclab.runner.sweep.Sweep;

/** The plain output of {@code sweep}: each combination's means, and who has the lowest. */
final class SweepTable {
    private SweepTable() {}

    static List<String> lines(Sweep sweep, Findings findings, List<Measure> measures) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(
                sweep.axes().stream().map(Axis::key),
                "passed",
                measures.stream().map(Measure::key)));
        for (Point point : findings.points()) {
            rows.add(row(
                    point.values().stream(),
                    (point.runs() - point.failures()) + "/" + point.runs(),
                    measures.stream()
                            .map(measure -> Numbers.mean(point.spread(measure).mean()))));
        }
        List<String> lines = new ArrayList<>(Columns.align(rows));
        lines.add("");
        List<List<String>> leaders = measures.stream()
                .flatMap(measure -> findings.leaders(measure).map(who -> List.of("", measure.key(), who)).stream())
                .toList();
        if (!leaders.isEmpty()) {
            lines.add("Lowest mean:");
            lines.addAll(Columns.align(leaders));
            lines.add("");
        }
        return lines;
    }

    private static List<String> row(Stream<String> values, String passed, Stream<String> figures) {
        return Stream.concat(Stream.concat(values, Stream.of(passed)), figures).toList();
    }
}
