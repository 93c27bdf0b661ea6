package synclab.cli.internal.report;

import java.util.ArrayList;
import java.util.List;
import synclab.cli.internal.console.Columns;
import synclab.runner.Result;

/** The plain output of {@code run}. */
public final class RunSummary {
    private RunSummary() {}

    public static List<String> lines(Result result) {
        List<String> lines = new ArrayList<>();
        lines.add(Figures.verdict(result.passed()) + "  " + result.scenario() + " ("
                + result.engine().key() + ", seed " + result.seed() + ")");
        lines.add("");
        lines.addAll(Columns.align(result.checks().stream()
                .map(check -> List.of("", check.passed() ? "ok" : "FAILED", check.name(), check.detail()))
                .toList()));
        lines.add("");
        result.notes().forEach(note -> lines.addAll(List.of("  Note: " + note, "")));
        result.diagnosis().ifPresent(diagnosis -> lines.addAll(List.of("  " + Figures.desync(diagnosis), "")));
        lines.addAll(Columns.align(Figures.of(List.of(result)).stream()
                .map(figure -> List.of("", figure.label(), figure.value().apply(result)))
                .toList()));
        return lines;
    }
}
