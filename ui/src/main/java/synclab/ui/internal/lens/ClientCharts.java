package synclab.ui.internal.lens;

import static synclab.ui.internal.lens.EventPlots.cells;
import static synclab.ui.internal.lens.EventPlots.points;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import synclab.core.Correction;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.internal.EventType;
import synclab.core.internal.MachineClock;
import synclab.core.internal.TickLength;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.SpecialCase;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.recording.WorldJump;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.statesync.internal.AutoDelay;
import synclab.statesync.internal.ClockSteering;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Recording;

/** The charts of state sync. Each is about the watched client. */
final class ClientCharts {
    static final Lens PREDICTION = Lens.of("prediction", List.of(Engine.STATESYNC), ChartStack::ofPrediction)
            .explaining(Incident.Kind.CORRECTION, Incident.Kind.PREDICTED, Incident.Kind.DENIED, Incident.Kind.STALL);

    static final Lens WORLD = Lens.ofCharts("world", List.of(Engine.STATESYNC), ClientCharts::world)
            .following(Settings.named("statesync.predict"))
            .explaining(Incident.Kind.WORLD_REPAIR)
            .scoring(Metric.THING_ERROR, Metric.WORLD_REPAIRS, Metric.MAX_WORLD_REPAIR);

    static final Lens SMOOTHING = Lens.ofCharts("smoothing", List.of(Engine.STATESYNC), ClientCharts::smoothing)
            .following(Settings.SMOOTHING_PERCENT)
            .explaining(Incident.Kind.CORRECTION)
            .scoring(Metric.MAX_CORRECTION, Metric.MAX_DRAWN_CORRECTION);

    static final Lens INPUT_BUFFER = Lens.ofCharts("inputBuffer", List.of(Engine.STATESYNC), ClientCharts::inputBuffer)
            .following(Settings.INPUT_BUFFER)
            .explaining(Incident.Kind.NO_INPUT)
            .scoring(Metric.INPUT_STARVED_TICKS);

    static final Lens CLOCKS = Lens.ofCharts("clocks", List.of(Engine.STATESYNC), ClientCharts::clocks)
            .following(Settings.CLOCK_STEERING, Settings.CLOCK_PPM)
            .scoring(Metric.MAX_INPUTS_HELD, Metric.INPUT_STARVED_TICKS, Metric.REJECTED_INPUTS);

    static final Lens OTHERS = Lens.ofCharts("others", List.of(Engine.STATESYNC), ClientCharts::others)
            .following(Settings.INTERPOLATION_MS, Settings.EXTRAPOLATION_MS, Settings.SNAPSHOT_EVERY)
            .explaining(Incident.Kind.STARVED)
            .scoring(Metric.STARVED_TICKS, Metric.MAX_REMOTE_JUMP, Metric.VIEW_ERROR);

    static final Lens AUTHORITY = Lens.ofCharts("authority", List.of(Engine.STATESYNC), ClientCharts::authority)
            .following(Settings.AUTHORITY, Settings.CHEAT)
            .explaining(Incident.Kind.REFUSED, Incident.Kind.ILLEGAL)
            .scoring(Metric.REJECTED_INPUTS, Metric.ILLEGAL_MOVES);

    static final Lens SNAPSHOTS = Lens.ofCharts("snapshots", List.of(Engine.STATESYNC), ClientCharts::snapshots)
            .following(Settings.DELTA, Settings.QUANTUM, Settings.INTEREST_RADIUS)
            .scoring(Metric.SNAPSHOT_BYTES, Metric.FULL_SNAPSHOTS);

    enum Coordinate {
        X,
        Y;

        double cellsOf(Position position) {
            return cells(this == X ? position.x() : position.y());
        }
    }

    private ClientCharts() {}

    /** Where the client and the server have the player at each moment, and how wrong each prediction was. */
    static List<ChartSpec> prediction(Recording recording, Coordinate axis) {
        NodeTrack client = recording.subject();
        Function<NodeTrack, List<Point2D>> places = screen -> points(
                screen.all(TraceEvent.Frame.class).stream()
                        .filter(frame -> frame.world().has(client.node))
                        .toList(),
                frame -> axis.cellsOf(frame.world().position(client.node)));
        Scenario scenario = recording.scenario();
        List<ChartPlot> positions = new ArrayList<>(List.of(
                EventPlots.line("predicted", recording, places.apply(client)),
                EventPlots.of(
                        "server",
                        ChartPlot.Style.DASHED,
                        Palette.of(Ink.INK),
                        places.apply(recording.track(Node.SERVER)))));
        List<ChartPlot> errors = new ArrayList<>();
        if (SpecialCase.corrects(scenario)) {
            positions.add(corrections(client, correction -> axis.cellsOf(correction.after())));
            errors.add(EventPlots.level("threshold", recording, cells(scenario.get(Settings.THRESHOLD))));
        }
        errors.add(EventPlots.of(
                "",
                ChartPlot.Style.LINE,
                Palette.of(Ink.BAD),
                points(client.all(TraceEvent.PredictionCheck.class), check -> cells(check.error()))));
        ChartSpec position = new ChartSpec("position", List.of(), positions);
        return scenario.get(Settings.PREDICTION)
                ? List.of(position, new ChartSpec("error", List.of(), errors))
                : List.of(position);
    }

    /** Plots the size of each correction against the smaller jumps that smoothing draws in its place. */
    static List<ChartSpec> smoothing(Recording recording) {
        NodeTrack client = recording.subject();
        List<TraceEvent.Drew> drawings = client.all(TraceEvent.Drew.class);
        ToDoubleFunction<TraceEvent.Drew> gap = drew -> cells(drew.drawing()
                .own()
                .distanceTo(client.frameAt(drew.micros()).world().position(client.node)));
        return List.of(
                ChartSpec.of(
                        "jump",
                        EventPlots.line(
                                "drawn",
                                recording,
                                points(drawings, drew -> cells(drew.drawing().jump()))),
                        corrections(client, correction -> cells(correction.size()))),
                ChartSpec.of("trailing", EventPlots.line("", recording, points(drawings, gap))));
    }

    /** Plots how evenly the others move on the client's screen, and how far each world repair made something jump. */
    static List<ChartSpec> world(Recording recording) {
        NodeTrack client = recording.subject();
        List<Point2D> jumps = client.all(TraceEvent.Named.class).stream()
                .flatMap(event ->
                        WorldJump.of(event)
                                .map(jump ->
                                        EventPlots.at(event, cells(jump.repair().distance())))
                                .stream())
                .toList();
        return List.of(ChartSpec.of(
                "worldJumps",
                EventPlots.line("othersStep", recording, EventPlots.moves(client, player -> player != client.node)),
                EventPlots.of("worldRepair", ChartPlot.Style.MARKS, Palette.of(Ink.BAD), jumps)));
    }

    /** Plots how far the client's snapshots reach past the moment that it draws, and how evenly the others move. */
    static List<ChartSpec> others(Recording recording) {
        NodeTrack client = recording.subject();
        ChartSpec moves = moves("othersMove", recording, EventPlots.moves(client, player -> player != client.node));
        int extrapolation = recording.scenario().get(Settings.EXTRAPOLATION_MS);
        int interpolation = recording.scenario().get(Settings.INTERPOLATION_MS);
        if (interpolation == 0 && extrapolation == 0) {
            return List.of(moves);
        }
        List<TraceEvent.Drew> drawings = client.all(TraceEvent.Drew.class);
        ChartPlot starved = EventPlots.bands(
                "starved", recording, drawings.stream().filter(drew -> NodeTrack.isStarved(drew.drawing())));
        if (interpolation == Settings.AUTO) {
            long interval = Clocks.tickOf(recording.scenario())
                    .millisOf(recording.scenario().get(Settings.SNAPSHOT_EVERY));
            List<Point2D> delays = reported(client, AutoDelay.CHANGED, millis -> millis);
            double first = delays.isEmpty() ? 0 : delays.get(0).getY();
            return List.of(
                    ChartSpec.of(
                            "autoDelay",
                            EventPlots.line("", recording, EventPlots.steps(recording, first, delays)),
                            EventPlots.level("snapshotInterval", recording, (double) interval),
                            starved),
                    moves);
        }
        return List.of(
                ChartSpec.of(
                        "buffer",
                        EventPlots.line(
                                "",
                                recording,
                                points(drawings, drew -> drew.drawing().bufferedMicros() / 1000.0)),
                        EventPlots.level("freezes", recording, -extrapolation),
                        starved),
                moves);
    }

    /** The server's reserve of the client's inputs, and how evenly it moves the player as a result. */
    static List<ChartSpec> inputBuffer(Recording recording) {
        return List.of(inputsHeld(recording), movesOnServer(recording));
    }

    /** The server's reserve of the client's inputs, and the difference between their tick rates that changes it. */
    static List<ChartSpec> clocks(Recording recording) {
        NodeTrack client = recording.subject();
        Scenario scenario = recording.scenario();
        double ownRate = hertz(Clocks.ownTickOf(scenario, client.node))
                / hertz(Clocks.ownTickOf(scenario, Clocks.serverOf(scenario)));
        double ownPercent = 100 * (ownRate - 1);
        List<ChartPlot> rates = new ArrayList<>(List.of(EventPlots.level("ownClock", recording, ownPercent)));
        if (Clocks.isSteered(scenario, client.node)) {
            List<Point2D> paces = reported(
                    client, ClockSteering.PACE_CHANGED, pace -> 100 * (ownRate * pace / MachineClock.OWN_PACE - 1));
            rates.add(EventPlots.line("steered", recording, EventPlots.steps(recording, ownPercent, paces)));
        }
        return List.of(inputsHeld(recording), new ChartSpec("pace", List.of(client.node), rates));
    }

    private static double hertz(TickLength tick) {
        return 1e6 * tick.spanTicks() / tick.spanMicros();
    }

    private static ChartSpec inputsHeld(Recording recording) {
        NodeTrack client = recording.subject();
        List<TraceEvent.InputsHeld> held = client.all(TraceEvent.InputsHeld.class);
        return ChartSpec.of(
                "held",
                client,
                EventPlots.line("", recording, points(held, TraceEvent.InputsHeld::count)),
                EventPlots.bands("starved", recording, held.stream().filter(TraceEvent.InputsHeld::starved)));
    }

    /** A point for each of a node's events of a type that carries one number. */
    private static List<Point2D> reported(NodeTrack node, EventType type, DoubleUnaryOperator value) {
        return points(
                node.all(TraceEvent.Named.class).stream()
                        .filter(event -> event.name().equals(type.name()))
                        .toList(),
                event -> value.applyAsDouble(
                        event.fields().values().iterator().next().doubleValue()));
    }

    /** Plots the client's bad inputs that the server refused, those that it applied, and the player's moves. */
    static List<ChartSpec> authority(Recording recording) {
        NodeTrack client = recording.subject();
        return List.of(
                ChartSpec.of(
                        "cheats",
                        client,
                        EventPlots.line("refused", recording, counted(recording, client.all(TraceEvent.Refused.class))),
                        EventPlots.of(
                                "illegal",
                                ChartPlot.Style.DASHED,
                                Palette.of(Ink.BAD),
                                counted(recording, client.all(TraceEvent.IllegalMove.class)))),
                movesOnServer(recording));
    }

    /** The size of each snapshot and, if positions are rounded, what that loses. */
    static List<ChartSpec> snapshots(Recording recording) {
        NodeTrack client = recording.subject();
        Map<Boolean, List<TraceEvent.SnapshotSent>> byWholeness = client.all(TraceEvent.SnapshotSent.class).stream()
                .collect(Collectors.partitioningBy(sent -> sent.baseline() == 0));
        List<Point2D> whole = points(byWholeness.getOrDefault(true, List.of()), TraceEvent.SnapshotSent::bytes);
        List<Point2D> deltas = points(byWholeness.getOrDefault(false, List.of()), TraceEvent.SnapshotSent::bytes);
        ChartSpec sizes = deltas.isEmpty()
                ? ChartSpec.of("snapshots", client, EventPlots.line("whole", recording, whole))
                : ChartSpec.of(
                        "snapshots",
                        client,
                        EventPlots.line("delta", recording, deltas),
                        EventPlots.of("whole", ChartPlot.Style.MARKS, Palette.of(Ink.INK), whole),
                        EventPlots.of(
                                "lastWhole",
                                ChartPlot.Style.DOTTED,
                                Palette.of(Ink.MUTED),
                                EventPlots.steps(recording, whole.get(0).getY(), whole)));
        if (recording.scenario().get(Settings.QUANTUM) == 1) {
            return List.of(sizes);
        }
        List<Point2D> errors = points(client.all(TraceEvent.Snapshot.class), snapshot -> rounding(recording, snapshot));
        boolean exact = errors.stream().allMatch(error -> error.getY() == 0);
        return List.of(
                sizes,
                exact ? ChartSpec.of("rounding") : ChartSpec.of("rounding", EventPlots.line("", recording, errors)));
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

    private static ChartSpec movesOnServer(Recording recording) {
        int client = recording.subject().node;
        return moves(
                "serverMove", recording, EventPlots.moves(recording.track(Node.SERVER), player -> player == client));
    }

    private static ChartSpec moves(String key, Recording recording, List<Point2D> moves) {
        if (moves.isEmpty()) {
            return ChartSpec.of(key);
        }
        ChartPlot line = EventPlots.line("", recording, moves);
        // Only in the grid game does every move have the same length.
        return recording.field().isGrid()
                ? ChartSpec.of(
                        key,
                        EventPlots.level(
                                "oneMove", recording, cells(recording.scenario().get(Settings.SPEED))),
                        line)
                : ChartSpec.of(key, line);
    }

    private static ChartPlot corrections(NodeTrack client, ToDoubleFunction<Correction> value) {
        return EventPlots.of(
                "correction",
                ChartPlot.Style.MARKS,
                Palette.of(Ink.BAD),
                points(client.all(TraceEvent.Corrected.class), event -> value.applyAsDouble(event.correction())));
    }

    private static List<Point2D> counted(Recording recording, List<? extends TraceEvent> events) {
        return EventPlots.steps(
                recording,
                0,
                IntStream.range(0, events.size())
                        .mapToObj(index -> EventPlots.at(events.get(index), index + 1))
                        .toList());
    }
}
