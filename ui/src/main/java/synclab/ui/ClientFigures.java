package synclab.ui;

import static synclab.ui.Plots.cells;
import static synclab.ui.Plots.points;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import synclab.core.Correction;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Settings;

/** The charts of state sync. Each is about the watched client. */
final class ClientFigures {
    enum Axis {
        X,
        Y;

        double cellsOf(Position position) {
            return cells(this == X ? position.x() : position.y());
        }
    }

    private ClientFigures() {}

    /** Where the client and the server have the player at each moment, and how wrong each prediction was. */
    static List<Figure> prediction(Recording recording, Axis axis) {
        NodeTrack client = recording.subject();
        Function<NodeTrack, List<Point2D>> places = screen -> points(
                screen.all(TraceEvent.Frame.class).stream()
                        .filter(frame -> frame.world().has(client.node))
                        .toList(),
                frame -> axis.cellsOf(frame.world().position(client.node)));
        return List.of(
                Figure.of(
                        "position",
                        Plots.line("predicted", recording, places.apply(client)),
                        Plots.of(
                                "server",
                                Plot.Style.DASHED,
                                Palette.INK.color(),
                                places.apply(recording.track(Node.SERVER))),
                        corrections(client, correction -> axis.cellsOf(correction.after()))),
                Figure.of(
                        "error",
                        Plots.level(
                                "threshold",
                                recording,
                                cells(recording.scenario().get(Settings.THRESHOLD))),
                        Plots.of(
                                "",
                                Plot.Style.LINE,
                                Palette.BAD.color(),
                                points(client.all(TraceEvent.PredictionCheck.class), check -> cells(check.error())))));
    }

    /** Each correction, made at once, against what the eye is shown of it. */
    static List<Figure> smoothing(Recording recording) {
        NodeTrack client = recording.subject();
        List<TraceEvent.Drew> drawings = client.all(TraceEvent.Drew.class);
        ToDoubleFunction<TraceEvent.Drew> gap = drew -> cells(drew.drawing()
                .own()
                .distanceTo(client.frameAt(drew.micros()).world().position(client.node)));
        return List.of(
                Figure.of(
                        "jump",
                        Plots.line(
                                "drawn",
                                recording,
                                points(drawings, drew -> cells(drew.drawing().jump()))),
                        corrections(client, correction -> cells(correction.size()))),
                Figure.of("trailing", Plots.line("", recording, points(drawings, gap))));
    }

    /** How much is in hand to interpolate towards, and how evenly the others move as a result. */
    static List<Figure> others(Recording recording) {
        NodeTrack client = recording.subject();
        Figure moves = moves("othersMove", recording, Plots.moves(client, player -> player != client.node));
        int extrapolation = recording.scenario().get(Settings.EXTRAPOLATION_MS);
        if (recording.scenario().get(Settings.INTERPOLATION_MS) + extrapolation == 0) {
            return List.of(moves);
        }
        List<TraceEvent.Drew> drawings = client.all(TraceEvent.Drew.class);
        return List.of(
                Figure.of(
                        "buffer",
                        Plots.line(
                                "",
                                recording,
                                points(drawings, drew -> drew.drawing().bufferedMicros() / 1000.0)),
                        Plots.level("freezes", recording, -extrapolation),
                        Plots.bands(
                                "starved",
                                recording,
                                drawings.stream().filter(drew -> NodeTrack.isStarved(drew.drawing())))),
                moves);
    }

    /** The server's reserve of the client's inputs, and how evenly it moves the player as a result. */
    static List<Figure> inputBuffer(Recording recording) {
        NodeTrack client = recording.subject();
        List<TraceEvent.InputsHeld> held = client.all(TraceEvent.InputsHeld.class);
        return List.of(
                Figure.of(
                        "held",
                        client,
                        Plots.line("", recording, points(held, TraceEvent.InputsHeld::count)),
                        Plots.bands("starved", recording, held.stream().filter(TraceEvent.InputsHeld::starved))),
                movesOnServer(recording));
    }

    /** What the server refused of the client, what it should have, and how the player moved. */
    static List<Figure> authority(Recording recording) {
        NodeTrack client = recording.subject();
        return List.of(
                Figure.of(
                        "cheats",
                        client,
                        Plots.line("refused", recording, counted(recording, client.all(TraceEvent.Refused.class))),
                        Plots.of(
                                "illegal",
                                Plot.Style.DASHED,
                                Palette.BAD.color(),
                                counted(recording, client.all(TraceEvent.IllegalMove.class)))),
                movesOnServer(recording));
    }

    /** The size of each snapshot and, if positions are rounded, what that loses. */
    static List<Figure> snapshots(Recording recording) {
        NodeTrack client = recording.subject();
        Map<Boolean, List<TraceEvent.SnapshotSent>> byWholeness = client.all(TraceEvent.SnapshotSent.class).stream()
                .collect(Collectors.partitioningBy(sent -> sent.baseline() == 0));
        List<Point2D> whole = points(byWholeness.getOrDefault(true, List.of()), TraceEvent.SnapshotSent::bytes);
        List<Point2D> deltas = points(byWholeness.getOrDefault(false, List.of()), TraceEvent.SnapshotSent::bytes);
        Figure sizes = deltas.isEmpty()
                ? Figure.of("snapshots", client, Plots.line("whole", recording, whole))
                : Figure.of(
                        "snapshots",
                        client,
                        Plots.line("delta", recording, deltas),
                        Plots.of("whole", Plot.Style.MARKS, Palette.INK.color(), whole),
                        Plots.of(
                                "lastWhole",
                                Plot.Style.DOTTED,
                                Palette.MUTED.color(),
                                Plots.steps(recording, whole.get(0).getY(), whole)));
        if (recording.scenario().get(Settings.QUANTUM) == 1) {
            return List.of(sizes);
        }
        List<Point2D> errors = points(client.all(TraceEvent.Snapshot.class), snapshot -> rounding(recording, snapshot));
        boolean exact = errors.stream().allMatch(error -> error.getY() == 0);
        return List.of(sizes, exact ? Figure.of("rounding") : Figure.of("rounding", Plots.line("", recording, errors)));
    }

    /** How far the most misplaced player in a snapshot is from where the server had it in that tick. */
    private static double rounding(Recording recording, TraceEvent.Snapshot snapshot) {
        World truth = recording
                .track(Node.SERVER)
                .all(TraceEvent.Frame.class)
                .get(snapshot.tick() - 1)
                .world();
        return cells(IntStream.rangeClosed(1, truth.playerCount())
                .filter(snapshot.world()::has)
                .map(player ->
                        truth.position(player).distanceTo(snapshot.world().position(player)))
                .max()
                .orElse(0));
    }

    private static Figure movesOnServer(Recording recording) {
        int client = recording.subject().node;
        return moves("serverMove", recording, Plots.moves(recording.track(Node.SERVER), player -> player == client));
    }

    private static Figure moves(String key, Recording recording, List<Point2D> moves) {
        Plot oneMove =
                Plots.level("oneMove", recording, cells(recording.scenario().get(Settings.SPEED)));
        return moves.isEmpty() ? Figure.of(key) : Figure.of(key, oneMove, Plots.line("", recording, moves));
    }

    private static Plot corrections(NodeTrack client, ToDoubleFunction<Correction> value) {
        return Plots.of(
                "correction",
                Plot.Style.MARKS,
                Palette.BAD.color(),
                points(client.all(TraceEvent.Corrected.class), event -> value.applyAsDouble(event.correction())));
    }

    private static List<Point2D> counted(Recording recording, List<? extends TraceEvent> events) {
        return Plots.steps(
                recording,
                0,
                IntStream.range(0, events.size())
                        .mapToObj(index -> Plots.at(events.get(index), index + 1))
                        .toList());
    }
}
