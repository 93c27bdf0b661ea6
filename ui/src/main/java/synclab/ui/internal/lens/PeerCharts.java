package synclab.ui.internal.lens;

import static synclab.ui.internal.lens.EventPlots.points;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import synclab.core.internal.TickLength;
import synclab.runner.Diagnosis;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.PeerWorlds;
import synclab.ui.internal.recording.Recording;

/** The charts of lockstep and rollback. */
final class PeerCharts {
    static final Lens ROLLBACKS = Lens.ofCharts("rollbacks", List.of(Engine.ROLLBACK), PeerCharts::rollbacks)
            .following(Settings.MAX_PREDICTION)
            .explaining(Incident.Kind.ROLLBACK, Incident.Kind.STALL)
            .scoring(Metric.ROLLBACKS, Metric.MAX_ROLLBACK, Metric.MEAN_REPAIR);

    static final Lens STALLS = Lens.ofCharts("stalls", Lens.PEER_ENGINES, PeerCharts::progress)
            .explaining(Incident.Kind.STALL)
            .scoring(Metric.GAME_SPEED_PERCENT);

    static final Lens TIME_SYNC = Lens.ofCharts("timeSync", List.of(Engine.ROLLBACK), PeerCharts::timeSync)
            .following(Settings.TIME_SYNC, Settings.CLOCK_PPM)
            .explaining(Incident.Kind.SKIP)
            .scoring(Metric.SLOWED_TICKS, Metric.MAX_ROLLBACK);

    static final Lens DELAY = Lens.ofCharts("delay", Lens.PEER_ENGINES, PeerCharts::delay)
            .followingValue(Settings.INPUT_DELAY, delay -> delay == Settings.AUTO)
            .explaining(Incident.Kind.DELAY, Incident.Kind.STALL);

    private PeerCharts() {}

    /** Frames run by each watched peer, against a game that never waits, and the share of the time lost to stalls. */
    static List<ChartSpec> progress(Recording recording) {
        Scenario scenario = recording.scenario();
        TickLength tick = Clocks.tickOf(scenario);
        double tickSeconds = tick.spanMicros() / 1e6 / tick.spanTicks();
        double idealEnd = Math.min(
                (scenario.get(Settings.TICKS) + scenario.openingFrames()) * tickSeconds,
                EventPlots.endSeconds(recording));
        List<ChartPlot> plots = new ArrayList<>();
        for (NodeTrack track : recording.tracks()) {
            // A wait repeats the frame before it, which draws the stall flat.
            List<Point2D> line = new ArrayList<>(points(track.all(TraceEvent.Frame.class), TraceEvent.Frame::frame));
            line.addAll(points(track.all(TraceEvent.Wait.class), wait -> wait.frame() - 1));
            line.sort(Comparator.comparingDouble(Point2D::getX));
            plots.add(EventPlots.line(plots.isEmpty() ? "peers" : "", recording, line));
        }
        plots.add(EventPlots.of(
                "ideal",
                ChartPlot.Style.DASHED,
                Palette.of(Ink.MUTED),
                List.of(Point2D.ZERO, new Point2D(idealEnd, idealEnd / tickSeconds))));
        return List.of(
                new ChartSpec("progress", List.of(), plots).scaled(new ChartSpec.Scaling.Climbing(1 / tickSeconds)),
                frozen(recording));
    }

    /** The stalls of the watched peer that has most, and their share of its ticks. */
    private static ChartSpec frozen(Recording recording) {
        NodeTrack worst = Collections.max(players(recording), Comparator.comparingLong(PeerCharts::stalledTicks));
        long stalled = stalledTicks(worst);
        double percent = 100.0
                * stalled
                / Math.max(1, stalled + worst.frameAt(Long.MAX_VALUE).frame());
        ChartPlot overall = new ChartPlot(
                Messages.get("plot.overall", percent),
                ChartPlot.Style.DASHED,
                Palette.of(Ink.INK),
                List.of(new Point2D(0, percent), new Point2D(EventPlots.endSeconds(recording), percent)));
        return ChartSpec.of("frozen", worst, EventPlots.stalls(recording, List.of(worst)), overall)
                .scaled(new ChartSpec.Scaling.Percent());
    }

    private static long stalledTicks(NodeTrack track) {
        return track.all(TraceEvent.Wait.class).stream()
                .filter(TraceEvent.Wait::stall)
                .count();
    }

    /** How far two peers' worlds have parted. A failed self-test is within one peer, so it has no such chart. */
    static List<ChartSpec> gap(Recording recording) {
        Optional<Diagnosis> diagnosis = recording.diagnosed().map(TraceEvent.Diagnosed::diagnosis);
        Optional<PeerWorlds.Gaps> gaps = recording
                .worlds()
                .gapsAround(diagnosis.map(Diagnosis::frame).orElse(1))
                .filter(unused -> diagnosis.stream()
                        .noneMatch(
                                found -> found.first().node() == found.second().node()));
        if (gaps.isEmpty()) {
            return List.of(ChartSpec.of("noGap"));
        }
        List<Point2D> points = gaps.get().byFrame().stream()
                .map(gap -> new Point2D(gap.micros() / 1e6, gap.cells()))
                .toList();
        double furthest = points.stream().mapToDouble(Point2D::getY).max().orElse(0);
        return List.of(new ChartSpec(
                "gap",
                List.of(gaps.get().peer(), gaps.get().other()),
                List.of(new ChartPlot(
                        Messages.get("plot.furthest", furthest), ChartPlot.Style.LINE, Palette.of(Ink.BAD), points))));
    }

    /** For two peers: how many frames each runs on guesses, and how far back it has to go. */
    static List<ChartSpec> rollbacks(Recording recording) {
        return players(recording).stream()
                .limit(2)
                .map(track -> ChartSpec.of(
                        "depth",
                        track,
                        EventPlots.line("guessed", recording, predicted(track)),
                        EventPlots.of(
                                "rollback",
                                ChartPlot.Style.MARKS,
                                Palette.of(Ink.BAD),
                                points(track.all(TraceEvent.Rollback.class), TraceEvent.Rollback::depth)),
                        EventPlots.level(
                                "limit", recording, recording.scenario().get(Settings.MAX_PREDICTION)),
                        EventPlots.stalls(recording, List.of(track))))
                .toList();
    }

    /** Plots one peer's lead over another, the ticks that time sync skips, and the frames that each peer guesses. */
    static List<ChartSpec> timeSync(Recording recording) {
        List<NodeTrack> players = players(recording);
        NodeTrack first = players.get(0);
        NodeTrack second = players.get(Math.min(1, players.size() - 1));
        ToDoubleFunction<TraceEvent> lead =
                event -> first.frameAt(event.micros()).frame()
                        - second.frameAt(event.micros()).frame();
        List<TraceEvent> skips = Stream.of(first, second)
                .<TraceEvent>flatMap(track -> track.all(TraceEvent.Slowed.class).stream())
                .sorted(Comparator.comparingLong(TraceEvent::micros))
                .toList();
        return List.of(
                new ChartSpec(
                        "lead",
                        List.of(first.node, second.node),
                        List.of(
                                EventPlots.line(
                                        "", recording, points(first.all(TraceEvent.Frame.class), lead::applyAsDouble)),
                                EventPlots.of(
                                        "skip", ChartPlot.Style.CROSSES, Palette.of(Ink.BAD), points(skips, lead)))),
                new ChartSpec("guessed", List.of(), EventPlots.perNode(players, PeerCharts::predicted)));
    }

    /** Each peer's input delay and, if it adapts, the round trip that it followed. */
    static List<ChartSpec> delay(Recording recording) {
        List<NodeTrack> players = players(recording);
        List<ChartPlot> delays = new ArrayList<>(EventPlots.perNode(
                players,
                track -> EventPlots.steps(
                        recording,
                        recording.scenario().openingFrames(),
                        points(track.all(TraceEvent.DelayChanged.class), TraceEvent.DelayChanged::inputDelay))));
        delays.add(EventPlots.stalls(recording, players));
        ChartSpec spec = new ChartSpec("delay", List.of(), delays);
        if (recording.scenario().get(Settings.INPUT_DELAY) != Settings.AUTO) {
            return List.of(spec);
        }
        NodeTrack subject = recording.subject();
        List<Point2D> roundTrips =
                points(subject.all(TraceEvent.DelayChanged.class), changed -> changed.roundTripMicros() / 1000.0);
        return List.of(
                spec,
                ChartSpec.of(
                        "roundTrip",
                        subject,
                        EventPlots.of("atChange", ChartPlot.Style.MARKS, Palette.of(Ink.INK), roundTrips)));
    }

    private static List<Point2D> predicted(NodeTrack track) {
        return points(track.all(TraceEvent.Frame.class), frame -> track.predictedAt(frame.micros()));
    }

    /** Returns the watched peers that play. If all of them are spectators, it returns those. */
    private static List<NodeTrack> players(Recording recording) {
        List<NodeTrack> playing = recording.tracks().stream()
                .filter(track -> recording.seat(track.node).plays())
                .toList();
        return playing.isEmpty() ? recording.tracks() : playing;
    }
}
