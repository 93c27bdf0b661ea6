package synclab.runner.internal.sweep;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.StringUtils;
import synclab.runner.sweep.Measure;
import synclab.runner.sweep.Point;
import synclab.runner.sweep.Spread;

/**
 * Draws one measure as an SVG chart. If the axis across is numeric, each mean is a line, in a band from the lowest
 * seed to the highest. Otherwise each mean is a marker, with a whisker for that range.
 */
public final class SweepChart {
    private static final int WIDTH = 440;
    private static final int HEIGHT = 260;
    private static final int LEFT = 52;
    private static final int RIGHT = WIDTH - 20;
    private static final int TOP = 12;
    private static final int BOTTOM = HEIGHT - 46;
    private static final int LETTER_WIDTH = 7;

    /** With more values than this, markers would run together. */
    private static final int MAX_MARKERS = 40;

    /** Okabe and Ito's colours, which colour-blind readers can tell apart, with a grey for their faint yellow. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#888888");

    /** Lines often lie on top of each other, and a dashed one lets those under it show. */
    private static final List<String> DASHES = List.of("none", "9 5", "2 5");

    private final ChartData data;
    private final Measure measure;
    private final List<String> values;
    private final boolean continuous;
    private final ChartScale horizontal;
    private final ChartScale vertical;
    private final StringBuilder svg = new StringBuilder();

    private SweepChart(ChartData data, Measure measure) {
        this.data = data;
        this.measure = measure;
        this.values = data.across().values();
        this.continuous = AxisNumbers.isNumeric(data.across()) && number(0) < number(values.size() - 1);
        this.horizontal = continuous
                ? ChartScale.between(
                        number(0), number(values.size() - 1), AxisNumbers.isWhole(data.across()), LEFT + 8, RIGHT)
                : new ChartScale(-0.5, values.size() - 0.5, LEFT, RIGHT, List.of());
        long highest = data.lines().stream()
                .flatMap(line -> line.points().stream())
                .mapToLong(point -> point.spread(measure).highest())
                .max()
                .orElseThrow();
        this.vertical = ChartScale.fromZero(highest, BOTTOM, TOP);
    }

    public static String svg(ChartData data, Measure measure) {
        return new SweepChart(data, measure).draw();
    }

    /** A sample of a line, for the legend. */
    public static String swatch(int line) {
        return "<svg viewBox=\"0 0 36 12\" width=\"36\" height=\"12\" aria-hidden=\"true\"><path d=\"M0 6H36\" "
                + stroke(line) + "/></svg>";
    }

    private String draw() {
        add(
                "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s against %s\">",
                WIDTH, HEIGHT, measure.key(), ReportHtml.escape(data.across().key()));
        drawAxes();
        for (int line = 0; line < data.lines().size(); line++) {
            if (continuous) {
                drawLine(line);
            }
            for (int index = 0; index < values.size() && (!continuous || values.size() <= MAX_MARKERS); index++) {
                drawMarker(line, index);
            }
        }
        return svg.append("</svg>").toString();
    }

    private void drawAxes() {
        for (BigDecimal tick : vertical.ticks()) {
            double y = vertical.pixel(tick.doubleValue());
            add("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y, RIGHT);
            add("<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%s</text>", LEFT - 6, y + 4, vertical.label(tick));
        }
        horizontal.ticks().forEach(tick -> drawLabel(horizontal.pixel(tick.doubleValue()), horizontal.label(tick)));
        int every = (values.size() + 7) / 8;
        int room = (RIGHT - LEFT) * every / values.size() / LETTER_WIDTH;
        for (int index = 0; !continuous && index < values.size(); index += every) {
            drawLabel(horizontal.pixel(index), StringUtils.abbreviate(values.get(index), "\u2026", Math.max(2, room)));
        }
        add(
                "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%s</text>",
                (LEFT + RIGHT) / 2, HEIGHT - 6, ReportHtml.escape(data.across().key()));
    }

    private void drawLabel(double x, String label) {
        add("<path class=\"grid\" d=\"M%.1f %dv6\"/>", x, BOTTOM);
        add("<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>", x, BOTTOM + 20, ReportHtml.escape(label));
    }

    private void drawLine(int line) {
        List<String> band = corners(line, Spread::lowest);
        Collections.reverse(band);
        band.addAll(corners(line, Spread::highest));
        add("<polygon class=\"spread\" points=\"%s\" fill=\"%s\"/>", String.join(" ", band), COLOURS.get(line));
        add("<polyline points=\"%s\" %s/>", String.join(" ", corners(line, Spread::mean)), stroke(line));
    }

    private List<String> corners(int line, ToDoubleFunction<Spread> height) {
        List<String> corners = new ArrayList<>();
        for (int index = 0; index < values.size(); index++) {
            double y = vertical.pixel(height.applyAsDouble(point(line, index).spread(measure)));
            corners.add(String.format(Locale.ROOT, "%.1f,%.1f", x(line, index), y));
        }
        return corners;
    }

    private void drawMarker(int line, int index) {
        Point point = point(line, index);
        Spread spread = point.spread(measure);
        String colour = COLOURS.get(line);
        if (!continuous) {
            add(
                    "<path class=\"whisker\" d=\"M%.1f %.1fV%.1f\" stroke=\"%s\"/>",
                    x(line, index),
                    vertical.pixel((double) spread.lowest()),
                    vertical.pixel((double) spread.highest()),
                    colour);
        }
        String tip = data.lines().get(line).name() + " at " + values.get(index) + ": " + ReportHtml.meanAndRange(spread)
                + (point.failures() > 0 ? "; " + point.failures() + " of " + point.runs() + " failed" : "");
        add(
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" stroke=\"%s\" fill=\"%s\"><title>%s</title></circle>",
                x(line, index),
                vertical.pixel(spread.mean()),
                continuous ? 3 : 5,
                colour,
                point.failures() > 0 ? "#fff" : colour,
                ReportHtml.escape(tip.strip()));
    }

    /** On an axis that is not numeric, the markers of one value stand side by side, so that none hides another. */
    private double x(int line, int index) {
        int lines = data.lines().size();
        return horizontal.pixel(continuous ? number(index) : index + 0.6 * ((line + 0.5) / lines - 0.5));
    }

    private double number(int index) {
        return Double.parseDouble(values.get(index));
    }

    private Point point(int line, int index) {
        return data.lines().get(line).points().get(index);
    }

    private static String stroke(int line) {
        return "fill=\"none\" stroke-width=\"2.5\" stroke=\"" + COLOURS.get(line) + "\" stroke-dasharray=\""
                + DASHES.get(line % DASHES.size()) + "\"";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would make Error Prone a dependency of the source.
    private void add(String format, Object... arguments) {
        svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }
}
