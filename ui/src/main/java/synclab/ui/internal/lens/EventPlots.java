package synclab.ui.internal.lens;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.SpecialCase;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Recording;

/**
 * Turns trace events into plots. The legend calls a plot by the message {@code plot.KEY}, and omits one whose key is
 * empty.
 */
final class EventPlots {
    private static final List<ChartPlot.Style> BY_SLOT =
            List.of(ChartPlot.Style.LINE, ChartPlot.Style.DASHED, ChartPlot.Style.DOTTED);

    private EventPlots() {}

    static ChartPlot of(String key, ChartPlot.Style style, Color color, List<Point2D> points) {
        return new ChartPlot(key.isEmpty() ? "" : Messages.get("plot." + key), style, color, points);
    }

    /** A solid line in the engine's colour. */
    static ChartPlot line(String key, Recording recording, List<Point2D> points) {
        String label = key.isEmpty() ? "" : SpecialCase.words(recording.scenario(), "plot." + key);
        return new ChartPlot(label, ChartPlot.Style.LINE, Palette.engine(recording.engine()), points);
    }

    /** A dashed horizontal line across the whole run. */
    static ChartPlot level(String key, Recording recording, double value) {
        return of(
                key,
                ChartPlot.Style.DASHED,
                Palette.of(Ink.MUTED),
                List.of(new Point2D(0, value), new Point2D(endSeconds(recording), value)));
    }

    /** A band over the tick of each event. */
    static ChartPlot bands(String key, Recording recording, Stream<? extends TraceEvent> events) {
        double tickSeconds = Clocks.tickOf(recording.scenario()).longestMicros() / 1e6;
        return of(
                key,
                ChartPlot.Style.BANDS,
                Palette.of(Ink.STALL),
                events.sorted(Comparator.comparingLong(TraceEvent::micros))
                        .map(event -> at(event, seconds(event.micros()) + tickSeconds))
                        .toList());
    }

    /** A band over each tick in which any of these nodes stalled. */
    static ChartPlot stalls(Recording recording, List<NodeTrack> tracks) {
        return bands(
                "stall",
                recording,
                tracks.stream()
                        .flatMap(track -> track.all(TraceEvent.Wait.class).stream())
                        .filter(TraceEvent.Wait::stall));
    }

    /** A line for each of up to three nodes, told apart by their dashes. */
    static List<ChartPlot> perNode(List<NodeTrack> tracks, Function<NodeTrack, List<Point2D>> points) {
        return IntStream.range(0, tracks.size())
                .mapToObj(slot -> new ChartPlot(
                        Units.players(List.of(tracks.get(slot).node)),
                        BY_SLOT.get(slot),
                        Palette.player(tracks.get(slot).node),
                        points.apply(tracks.get(slot))))
                .toList();
    }

    static <E extends TraceEvent> List<Point2D> points(List<E> events, ToDoubleFunction<E> value) {
        return events.stream()
                .map(event -> at(event, value.applyAsDouble(event)))
                .toList();
    }

    /** Makes a staircase: each value lasts until the next change, and the last until the run ends. */
    static List<Point2D> steps(Recording recording, double initial, List<Point2D> changes) {
        List<Point2D> points = new ArrayList<>(List.of(new Point2D(0, initial)));
        double held = initial;
        for (Point2D change : changes) {
            points.add(new Point2D(change.getX(), held));
            points.add(change);
            held = change.getY();
        }
        points.add(new Point2D(endSeconds(recording), held));
        return points;
    }

    /** Gives a point for each frame on a screen: the furthest that any of these players moved, in cells. */
    static List<Point2D> moves(NodeTrack screen, IntPredicate players) {
        List<TraceEvent.Frame> frames = screen.all(TraceEvent.Frame.class);
        List<Point2D> points = new ArrayList<>();
        for (int index = 1; index < frames.size(); index++) {
            World before = frames.get(index - 1).world();
            World after = frames.get(index).world();
            OptionalInt furthest = IntStream.rangeClosed(1, after.playerCount())
                    .filter(player -> players.test(player) && before.has(player) && after.has(player))
                    .map(player -> before.position(player).distanceTo(after.position(player)))
                    .max();
            if (furthest.isPresent()) {
                points.add(at(frames.get(index), cells(furthest.getAsInt())));
            }
        }
        return points;
    }

    static Point2D at(TraceEvent event, double value) {
        return new Point2D(seconds(event.micros()), value);
    }

    static double endSeconds(Recording recording) {
        return seconds(recording.simulation().nowMicros());
    }

    static double cells(int thousandths) {
        return thousandths / (double) Position.CELL;
    }

    private static double seconds(long micros) {
        return micros / 1e6;
    }
}
