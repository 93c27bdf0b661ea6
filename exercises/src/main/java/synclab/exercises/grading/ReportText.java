package synclab.exercises.grading;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.WordUtils;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Mark;
import synclab.runner.Check;
import synclab.runner.JUnitXml;

/**
 * Writes reports for people, in plain ASCII, so that any console can show them.
 *
 * @param launcher how the reader starts SyncLab
 * @param workspaceFlag what a command needs to find the workspace, with a space before it; or nothing
 * @param showsSeed false keeps a private seed private, and with it the dashboard's command
 */
public record ReportText(String launcher, String workspaceFlag, boolean showsSeed) {
    private static final int WIDTH = 96;
    private static final int LONGEST_LINE = 600;
    private static final int LINES_PRINTED = 8;
    private static final String INDENT = " ".repeat(12);
    private static final String PROSE_BREAK = "\n";

    /** A wrapped value is indented further, so that its second line is not taken for the next value. */
    private static final String VALUE_BREAK = "\n    ";

    /** For a report that is read on another machine, where this machine's launcher and folders mean nothing. */
    public static ReportText plain(boolean showsSeed) {
        return new ReportText("synclab", "", showsSeed);
    }

    /**
     * Replaces control characters and shortens long text, so that a student's output cannot drive the reader's
     * terminal. Zero-width joiners stay, since some names need them.
     */
    public static String harmless(String text) {
        String line = text.replace('\t', ' ').replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}&&[^\\u200C\\u200D]]", "?");
        return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
    }

    public String headline(Report report) {
        Lab lab = report.lab();
        return (report.passed() ? "PASS" : "FAIL") + " lab " + lab.number() + ", " + lab.title() + ": " + report.score()
                + " of " + lab.maxScore() + (report.started() ? "" : " (not started)");
    }

    /** Checks that failed in the very same way share an entry, and only the first entry lists its calls. */
    public List<String> lines(Report report) {
        List<String> lines = new ArrayList<>(List.of(headline(report), ""));
        int width = report.marks().stream()
                .mapToInt(mark -> mark.criterion().name().length())
                .max()
                .orElse(0);
        Map<Failure, List<String>> checksByFailure = new LinkedHashMap<>();
        for (Mark mark : report.marks()) {
            Criterion check = mark.criterion();
            lines.add((mark.passed() ? "  ok      " : "  FAILED  ") + check.name()
                    + " ".repeat(width + 2 - check.name().length()) + mark.score() + "/" + check.points() + "  "
                    + check.title() + (mark.note().isEmpty() ? "" : " (" + mark.note() + ")"));
            mark.failure()
                    .ifPresent(failure -> checksByFailure
                            .computeIfAbsent(failure, unused -> new ArrayList<>())
                            .add(check.name()));
        }
        boolean first = true;
        for (Map.Entry<Failure, List<String>> entry : checksByFailure.entrySet()) {
            lines.add("");
            lines.addAll(explain(report, entry.getValue(), entry.getKey(), first));
            first = false;
        }
        return lines;
    }

    /** The full explanation of one failed check, or the note of one that passed. */
    public String detail(Report report, Mark mark) {
        return mark.failure()
                .map(failure -> String.join(
                        "\n", explain(report, List.of(mark.criterion().name()), failure, true)))
                .orElse(mark.note());
    }

    /** The command that opens the dashboard at a failure, with the student's own work in it. */
    Optional<String> command(Lab lab, String check, Failure failure) {
        return failure.moment()
                .filter(unused -> showsSeed)
                .map(moment -> launcher + " gui" + (lab instanceof CodeLab ? " " + check : "") + " --lab "
                        + lab.number() + workspaceFlag + " --seed " + moment.seed() + " --at-ms " + moment.millis());
    }

    public JUnitXml.Suite suite(Report report) {
        return new JUnitXml.Suite(
                report.lab().id(),
                report.marks().stream()
                        .map(mark -> new Check(
                                mark.criterion().name(),
                                mark.passed(),
                                mark.failure().map(Failure::cause).orElse("") + "\n" + detail(report, mark)))
                        .toList());
    }

    private List<String> explain(Report report, List<String> checks, Failure failure, boolean withCalls) {
        List<String> place = new ArrayList<>(checks);
        if (showsSeed && (failure.moment().isPresent() || !failure.calls().isEmpty())) {
            place.add("seed " + failure.moment().map(Failure.Moment::seed).orElse(report.seed()));
        }
        failure.moment().ifPresent(moment -> place.add("tick " + moment.tick()));
        List<String> lines = new ArrayList<>(List.of(String.join(", ", place) + ":"));
        add(lines, "expected", failure.expected().lines().toList(), VALUE_BREAK);
        add(lines, "actual", failure.actual().lines().toList(), VALUE_BREAK);
        add(lines, "cause", List.of(failure.cause()), PROSE_BREAK);
        if (withCalls) {
            List<String> printed =
                    failure.printed().lines().map(line -> "| " + line).toList();
            add(lines, "calls", failure.calls(), VALUE_BREAK);
            add(
                    lines,
                    "printed",
                    printed.subList(Math.max(0, printed.size() - LINES_PRINTED), printed.size()),
                    VALUE_BREAK);
        }
        command(report.lab(), checks.get(0), failure).ifPresent(command -> lines.add("  watch it  " + command));
        return lines;
    }

    private static void add(List<String> lines, String label, List<String> values, String lineBreak) {
        String lead = "  " + label + INDENT.substring(label.length() + 2);
        for (String value : values) {
            String text = harmless(value);
            // A bar marks a line of code or of printed text, which must keep its layout.
            String fitted = text.strip().startsWith("|")
                    ? text
                    : WordUtils.wrap(text, WIDTH - INDENT.length(), lineBreak, false);
            for (String line : fitted.lines().toList()) {
                lines.add(lead + line);
                lead = INDENT;
            }
        }
    }
}
