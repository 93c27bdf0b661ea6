package synclab.runner.sweep;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import synclab.runner.internal.sweep.ChartData;
import synclab.runner.internal.sweep.Leaders;
import synclab.runner.internal.sweep.ReportHtml;
import synclab.runner.internal.sweep.SweepChart;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** A sweep as one HTML page. It has no script and loads nothing, so it can be mailed, printed or handed in. */
public final class Report {
    private static final int MAX_CHART_SETS = 24;
    private static final int MAX_TABLE_ROWS = 2000;

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <style>
            body { font: 15px/1.45 system-ui, sans-serif; color: #1f2328; background: #fff;
                   max-width: 1400px; margin: 0 auto; padding: 8px 24px 40px; overflow-wrap: anywhere; }
            pre { background: #f3f5f7; padding: 10px 14px; border-radius: 6px; white-space: pre-wrap; }
            summary { font-size: 17px; font-weight: 600; margin: 18px 0 8px; cursor: pointer; }
            .note, figcaption span { color: #57606a; font-size: 13px; }
            .failed { color: #b42318; }
            .legend span { margin-right: 22px; display: inline-block; }
            .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(380px, 100%), 1fr)); gap: 0 16px; }
            figure { margin: 0 0 16px; padding: 12px; border: 1px solid #d8dee4; border-radius: 6px; break-inside: avoid;
                     display: grid; grid-row: span 3; grid-template-rows: subgrid; }
            figure p { margin: 4px 0 0; font-size: 13px; }
            figcaption span { display: block; }
            svg text { font-size: 12px; fill: #57606a; }
            .grid { stroke: #d8dee4; }
            .spread { opacity: 0.18; }
            .whisker, circle { stroke-width: 2; }
            .table { overflow-x: auto; }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: 14px; }
            th, td { padding: 3px 12px; text-align: right; white-space: nowrap; border-bottom: 1px solid #d8dee4; }
            </style>
            """;

    private final Findings findings;
    private final List<Measure> headlines;
    private final Writer out;

    private Report(Findings findings, List<Measure> headlines, Writer out) {
        this.findings = findings;
        this.headlines = headlines;
        this.out = out;
    }

    /** The headlines are charted first. Every other measure that varies follows them. */
    public static void write(Writer out, Findings findings, List<Measure> headlines, String command)
            throws IOException {
        new Report(findings, headlines, out).write(command);
    }

    private void write(String command) throws IOException {
        Scenario first = findings.sweep().scenario(findings.points().get(0).values());
        String title = "Sweep of " + ReportHtml.escape(first.get(Settings.NAME));
        line(HEAD + "<title>" + title + "</title>\n</head>\n<body>\n<h1>" + title + "</h1>");
        line("<pre>" + ReportHtml.escape(command) + "</pre>");
        line("<p" + failedIf(!findings.passed()) + ">" + ReportHtml.escape(findings.verdict()) + "</p>");
        line("<p class=\"note\">"
                + (findings.sweep().seeds().size() == 1
                        ? "Each point is one run. Add <code>--seeds 20</code> to see how much of it is luck."
                        : "Each point is the mean over the seeds. Its band or whisker runs from the lowest seed to the highest.")
                + (findings.passed() ? "" : " A hollow marker has a run that failed a check.") + "</p>");
        writeChartSets();
        writeTable();
        line("<details><summary>The first combination's scenario</summary><pre>" + ReportHtml.escape(first.toToml())
                + "</pre></details>");
        line("</body>\n</html>");
    }

    private void writeChartSets() throws IOException {
        List<ChartData> chartSets = ChartData.of(findings.sweep().axes(), findings.points());
        List<Measure> others = Measure.ALL.stream()
                .filter(measure -> !headlines.contains(measure) && findings.varies(measure))
                .toList();
        for (ChartData data : chartSets.subList(0, Math.min(chartSets.size(), MAX_CHART_SETS))) {
            if (!data.title().isEmpty()) {
                line("<h2>" + ReportHtml.escape(data.title()) + "</h2>");
            }
            writeCharts(data, headlines);
            if (!others.isEmpty()) {
                line("<details><summary>" + Numbers.count(others.size(), "other metric") + "</summary>");
                writeCharts(data, others);
                line("</details>");
            }
        }
        noteIfCut(MAX_CHART_SETS, chartSets.size(), "sets of charts");
    }

    private void writeCharts(ChartData data, List<Measure> measures) throws IOException {
        line("<p class=\"legend\">");
        for (int index = 0; index < data.lines().size(); index++) {
            String name = data.lines().get(index).name();
            line(name.isEmpty() ? "" : "<span>" + SweepChart.swatch(index) + " " + ReportHtml.escape(name) + "</span>");
        }
        line("</p>\n<div class=\"charts\">");
        for (Measure measure : measures) {
            line("<figure><figcaption><b>" + measure.key() + "</b><span>"
                    + ReportHtml.escape(measure.help()).replaceAll("`([^`]*)`", "<code>$1</code>")
                    + "</span></figcaption>");
            line(SweepChart.svg(data, measure));
            line(Leaders.describe(data, measure)
                            .map(leaders -> "<p>Lowest mean: " + ReportHtml.escape(leaders) + ".</p>")
                            .orElse("")
                    + "</figure>");
        }
        line("</div>");
    }

    private void writeTable() throws IOException {
        List<Point> points = findings.points();
        line("<details open><summary>The numbers</summary><div class=\"table\"><table>");
        line("<tr>" + cells("th", findings.sweep().axes().stream().map(Axis::key)) + "<th>passed</th>"
                + cells("th", headlines.stream().map(Measure::key)) + "</tr>");
        for (Point point : points.subList(0, Math.min(points.size(), MAX_TABLE_ROWS))) {
            line("<tr>" + cells("td", point.values().stream())
                    + "<td" + failedIf(point.failures() > 0) + ">" + (point.runs() - point.failures()) + " of "
                    + point.runs() + "</td>"
                    + cells("td", headlines.stream().map(measure -> ReportHtml.meanAndRange(point.spread(measure))))
                    + "</tr>");
        }
        line("</table></div></details>");
        noteIfCut(MAX_TABLE_ROWS, points.size(), "combinations");
    }

    private void noteIfCut(int shown, int total, String things) throws IOException {
        if (total > shown) {
            line("<p class=\"note\">These are the first " + Numbers.whole(shown) + " of " + Numbers.whole(total) + " "
                    + things + ". <code>--csv</code> writes every run.</p>");
        }
    }

    private static String cells(String tag, Stream<String> contents) {
        return contents.map(content -> "<" + tag + ">" + ReportHtml.escape(content) + "</" + tag + ">")
                .collect(Collectors.joining());
    }

    private static String failedIf(boolean failed) {
        return failed ? " class=\"failed\"" : "";
    }

    private void line(String html) throws IOException {
        out.write(html + "\n");
    }
}
