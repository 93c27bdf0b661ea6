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
 * The points that share a chart. One axis runs across it, a second gives it its lines, and each combination of
 * any others has a panel of its own.
 *
 * @param title the values of those others; empty if there are none
 * @param across if it is numeric, in rising order
 */
public record ChartData(String title, Axis across, List<Series> lines) {
    /** No more can be told apart by colour. */
    static final int MAX_LINES = 8;

    /** It has a point for each value across. */
    public record Series(String name, List<Point> points) {}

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
        List<ChartData> panels = new ArrayList<>();
        group(allPoints, point -> describe(axes, point, index -> index != across && index != line))
                .forEach((title, points) -> panels.add(panel(title, axes, across, line, points)));
        return panels;
    }

    private static ChartData panel(String title, List<Axis> axes, int across, int line, List<Point> points) {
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
