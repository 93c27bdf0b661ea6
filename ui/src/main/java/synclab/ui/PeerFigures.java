package synclab.ui;

import static synclab.ui.Plots.points;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** The charts of lockstep and rollback. */
final class PeerFigures {
    private PeerFigures() {}

    /** Frames run by each watched peer, against a game that never waits. */
    static List<Figure> progress(Recording recording) {
        Scenario scenario = recording.scenario();
        double tickSeconds = scenario.get(Settings.TICK_MS) / 1000.0;
        double idealEnd = Math.min(
                (scenario.get(Settings.TICKS) + scenario.openingFrames()) * tickSeconds, Plots.endSeconds(recording));
        List<Plot> plots = new ArrayList<>();
        for (NodeTrack track : recording.tracks()) {
            // A wait repeats the frame before it, which draws the stall flat.
            List<Point2D> line = new ArrayList<>(points(track.all(TraceEvent.Frame.class), TraceEvent.Frame::frame));
            line.addAll(points(track.all(TraceEvent.Wait.class), wait -> wait.frame() - 1));
            line.sort(Comparator.comparingDouble(Point2D::getX));
            plots.add(Plots.line(plots.isEmpty() ? "peers" : "", recording, line));
        }
        plots.add(Plots.of(
                "ideal",
                Plot.Style.DASHED,
                Palette.MUTED.color(),
                List.of(Point2D.ZERO, new Point2D(idealEnd, idealEnd / tickSeconds))));
        plots.add(stalls(recording, recording.tracks()));
        return List.of(new Figure("progress", List.of(), plots));
    }

    /** For two peers: how many frames each runs on guesses, and how far back it has to go. */
    static List<Figure> rollbacks(Recording recording) {
        return players(recording).stream()
                .limit(2)
                .map(track -> Figure.of(
                        "depth",
                        track,
                        Plots.line("guessed", recording, predicted(track)),
                        Plots.of(
                                "rollback",
                                Plot.Style.MARKS,
                                Palette.BAD.color(),
                                points(track.all(TraceEvent.Rollback.class), TraceEvent.Rollback::depth)),
                        Plots.level("limit", recording, recording.scenario().get(Settings.MAX_PREDICTION)),
                        stalls(recording, List.of(track))))
                .toList();
    }

    /** Who is ahead, the ticks sat out for it, and the guessing that evens out as a result. */
    static List<Figure> timeSync(Recording recording) {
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
                new Figure(
                        "lead",
                        List.of(first.node, second.node),
                        List.of(
                                Plots.line(
                                        "", recording, points(first.all(TraceEvent.Frame.class), lead::applyAsDouble)),
                                Plots.of("skip", Plot.Style.CROSSES, Palette.BAD.color(), points(skips, lead)))),
                new Figure("guessed", List.of(), Plots.each(players, PeerFigures::predicted)));
    }

    /** Each peer's input delay and, if it adapts, the round trip that it followed. */
    static List<Figure> delay(Recording recording) {
        List<NodeTrack> players = players(recording);
        List<Plot> delays = new ArrayList<>(Plots.each(
                players,
                track -> Plots.steps(
                        recording,
                        recording.scenario().openingFrames(),
                        points(track.all(TraceEvent.DelayChanged.class), TraceEvent.DelayChanged::inputDelay))));
        delays.add(stalls(recording, players));
        Figure spec = new Figure("delay", List.of(), delays);
        if (recording.scenario().get(Settings.INPUT_DELAY) != Settings.AUTO) {
            return List.of(spec);
        }
        NodeTrack subject = recording.subject();
        List<Point2D> roundTrips =
                points(subject.all(TraceEvent.DelayChanged.class), changed -> changed.roundTripMicros() / 1000.0);
        return List.of(
                spec,
                Figure.of(
                        "roundTrip", subject, Plots.of("atChange", Plot.Style.MARKS, Palette.INK.color(), roundTrips)));
    }

    private static List<Point2D> predicted(NodeTrack track) {
        return points(track.all(TraceEvent.Frame.class), frame -> track.predictedAt(frame.micros()));
    }

    private static Plot stalls(Recording recording, List<NodeTrack> tracks) {
        return Plots.bands(
                "stall",
                recording,
                tracks.stream()
                        .flatMap(track -> track.all(TraceEvent.Wait.class).stream())
                        .filter(TraceEvent.Wait::stall));
    }

    /** The watched peers, less any spectators unless they are all there is. */
    private static List<NodeTrack> players(Recording recording) {
        List<NodeTrack> playing = recording.tracks().stream()
                .filter(track -> recording.seat(track.node).plays())
                .toList();
        return playing.isEmpty() ? recording.tracks() : playing;
    }
}
