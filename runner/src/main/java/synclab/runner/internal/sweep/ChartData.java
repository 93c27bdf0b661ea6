package synclab.runner.internal.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import synclab.runner.scenario.Settings;
import synclab.runner.sweep.Axis;
import synclab.runner.sweep.Point;

/**
 * The points that one chart shows. One of the sweep's axes runs across the chart, and a second gives a line for each
 * of its values. If there are more axes, each combination of their values gets a chart of its own.
 *
 * @param title that combination; empty if there are no more axes
 * @param across if it is numeric, in rising order
 */
public record ChartData(String title, Axis across, List<Series> lines) {
    /** More lines than this cannot be told apart by colour. */
    static final int MAX_LINES = 8;

    /** One line of the chart, with a point for each value of the axis across. */
    public record Series(String name, List<Point> points) {}

    /** An axis with several values is preferred for both jobs; then a numeric one across, and the engine for the lines. */
    public static List<ChartData> of(List<Axis> axes, List<Point> allPoints) {
        Optional<Axis> chosen = axes.stream()
                .min(Comparator.comparing((Axis axis) -> axis.values().size() == 1)
                        .thenComparing(axis -> !AxisNumbers.isNumeric(axis))
                        .thenComparing(ChartData::isEngine));
        if (chosen.isEmpty()) {
            return List.of(new ChartData("", new Axis("", List.of("all seeds")), List.of(new Series("", allPoints))));
        }
        int across = axes.indexOf(chosen.get());
        int line = axes.stream()
                .filter(axis -> !axis.equals(chosen.get()) && axis.values().size() <= MAX_LINES)
                .min(Comparator.comparing((Axis axis) -> axis.values().size() == 1)
                        .thenComparing(axis -> !isEngine(axis)))
                .map(axes::indexOf)
                .orElse(-1);
        List<ChartData> charts = new ArrayList<>();
        group(allPoints, point -> describe(axes, point, index -> index != across && index != line))
                .forEach((title, points) -> charts.add(chart(title, axes, across, line, points)));
        return charts;
    }

    private static ChartData chart(String title, List<Axis> axes, int across, int line, List<Point> points) {
        List<Point> ordered = new ArrayList<>(points);
        if (AxisNumbers.isNumeric(axes.get(across))) {
            ordered.sort(Comparator.comparingDouble(
                    point -> Double.parseDouble(point.values().get(across))));
        }
        List<Series> lines = new ArrayList<>();
        group(
                        ordered,
                        point -> line >= 0 && isEngine(axes.get(line))
                                ? point.values().get(line)
                                : describe(axes, point, index -> index == line))
                .forEach((name, own) -> lines.add(new Series(name, own)));
        List<String> values = lines.get(0).points().stream()
                .map(point -> point.values().get(across))
                .toList();
        return new ChartData(title, new Axis(axes.get(across).key(), values), lines);
    }

    private static Map<String, List<Point>> group(List<Point> points, Function<Point, String> name) {
        return points.stream().collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
    }

    private static String describe(List<Axis> axes, Point point, IntPredicate included) {
        return IntStream.range(0, axes.size())
                .filter(included)
                .mapToObj(index -> axes.get(index).key() + "=" + point.values().get(index))
                .collect(Collectors.joining(", "));
    }

    private static boolean isEngine(Axis axis) {
        return axis.key().equals(Settings.ENGINE.key());
    }
}
