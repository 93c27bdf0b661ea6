package synclab.cli.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import synclab.cli.internal.console.Columns;
import synclab.runner.Result;

/** The plain output of {@code compare}: a column per engine, then whatever failed. */
public final class ComparisonTable {
    private ComparisonTable() {}

    public static List<String> lines(List<Result> results) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("", results, result -> result.engine().key()));
        rows.add(row("verdict", results, result -> Figures.verdict(result.passed())));
        Figures.of(results).forEach(figure -> rows.add(row(figure.label(), results, figure.value())));

        List<String> lines = new ArrayList<>(
                List.of(results.get(0).scenario() + " (seed " + results.get(0).seed() + ")", ""));
        lines.addAll(Columns.align(rows));
        List<String> failures = results.stream()
                .flatMap(result -> result.checks().stream()
                        .filter(check -> !check.passed())
                        .map(check -> result.engine().key() + " failed " + check.name() + ": " + check.detail()))
                .toList();
        List<String> desyncs = results.stream()
                .flatMap(result ->
                        result.diagnosis().map(found -> result.engine().key() + " " + Figures.desync(found)).stream())
                .toList();
        if (!failures.isEmpty() || !desyncs.isEmpty()) {
            lines.add("");
            lines.addAll(failures);
            lines.addAll(desyncs);
        }
        results.stream()
                .flatMap(result -> result.notes().stream())
                .distinct()
                .forEach(note -> lines.addAll(List.of("", "Note: " + note)));
        return lines;
    }

    private static List<String> row(String label, List<Result> results, Function<Result, String> cell) {
        return Stream.concat(Stream.of("", label), results.stream().map(cell)).toList();
    }
}
