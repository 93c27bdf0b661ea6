package synclab.ui.internal.lens;

import static synclab.ui.internal.lens.EventPlots.points;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import synclab.core.Cheat;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.chart.ChartPlot;
import synclab.ui.internal.chart.ChartSpec;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Recording;

/** The charts that every engine has, so that two can be compared. */
public final class SharedCharts {
    static final Lens CATCH_UP = Lens.ofCharts("catchUp", Lens.GAME_ENGINES, SharedCharts::catchUp)
            .followingValue(Settings.ROLE, Role.SPECTATOR::equals)
            .following(RecoverySettings.JOIN)
            .explaining(Incident.Kind.CAUGHT_UP)
            .scoring(Metric.CATCH_UP_MS, Metric.CATCH_UP_FRAMES, Metric.CATCH_UP_BYTES);

    static final Lens SIGHT = Lens.ofCharts("sight", Lens.GAME_ENGINES, SharedCharts::sight)
            .following(Settings.INTEREST_RADIUS)
            .followingValue(Settings.CHEAT, Cheat.MAPHACK::equals)
            .scoring(Metric.MAPHACK_PERCENT);

    static final Lens PRESENCE = Lens.ofCharts("presence", Lens.GAME_ENGINES, SharedCharts::presence)
            .following(Settings.LEAVE_MS, Settings.HOST_MIGRATION)
            .explaining(Incident.Kind.JOIN, Incident.Kind.LEAVE)
            .scoring(Metric.DEPARTURES, Metric.MIGRATIONS, Metric.UNPLAYED_INPUTS);

    static final Lens TRAFFIC = Lens.ofCharts("traffic", Lens.ALL_ENGINES, SharedCharts::traffic)
            .following(Settings.UNITS, Settings.UNITS_MOVING_PERCENT)
            .scoring(Metric.BYTES_SENT, Metric.MAX_DOWNLOAD_KBPS);

    private SharedCharts() {}

    /** What one player's machine holds, and so what a map hack there could read, against the whole world. */
    static List<ChartSpec> sight(Recording recording) {
        NodeTrack player = recording.subject();
        List<Point2D> whole = points(truthOf(recording).all(TraceEvent.Frame.class), frame -> entities(frame.world()));
        List<Point2D> known = recording.engine().hasPeers()
                ? whole
                : points(player.all(TraceEvent.Snapshot.class), snapshot -> entities(snapshot.world()));
        return List.of(ChartSpec.of(
                "sight",
                player,
                EventPlots.line("known", recording, known),
                EventPlots.of("world", ChartPlot.Style.DASHED, Palette.of(Ink.INK), whole)));
    }

    /** How many players each watched screen shows. */
    static List<ChartSpec> presence(Recording recording) {
        return List.of(new ChartSpec(
                "presence",
                List.of(),
                EventPlots.perNode(
                        recording.tracks(),
                        track -> points(track.all(TraceEvent.Frame.class), frame -> players(frame.world())))));
    }

    /** Plots the frame that a spectator shows against the frame that the game has reached. */
    static List<ChartSpec> catchUp(Recording recording) {
        List<Integer> late = RecoverySettings.lateSeats(recording.scenario());
        Map<Boolean, List<NodeTrack>> byWatching = recording.tracks().stream()
                .collect(Collectors.partitioningBy(track -> track.node != Node.SERVER
                        && (!recording.seat(track.node).plays() || late.contains(track.node))));
        List<NodeTrack> spectators = byWatching.getOrDefault(true, List.of());
        if (spectators.isEmpty()) {
            return List.of(ChartSpec.of("catchUp"));
        }
        NodeTrack spectator = spectators.get(0);
        List<Point2D> shown = recording.engine().hasPeers()
                ? frameNumbers(spectator)
                : points(
                        spectator.all(TraceEvent.Drew.class),
                        drew -> drew.drawing().basisTick());
        List<Point2D> game = byWatching.getOrDefault(false, List.of()).stream()
                .findFirst()
                .map(SharedCharts::frameNumbers)
                .orElse(List.of());
        return List.of(ChartSpec.of(
                "catchUp",
                EventPlots.of("game", ChartPlot.Style.DASHED, Palette.of(Ink.MUTED), game),
                EventPlots.line(recording.seat(spectator.node).plays() ? "latecomer" : "spectator", recording, shown),
                EventPlots.of(
                        "caughtUp",
                        ChartPlot.Style.MARKS,
                        Palette.of(Ink.GOOD),
                        points(spectator.all(TraceEvent.CaughtUp.class), done -> valueAt(shown, done)))));
    }

    static List<ChartSpec> traffic(Recording recording) {
        long end = recording.simulation().nowMicros();
        int player = recording.subject().node;
        return List.of(ChartSpec.of(
                "traffic",
                EventPlots.line("everyone", recording, recording.traffic().rate(end)),
                new ChartPlot(
                        Units.players(List.of(player)),
                        ChartPlot.Style.DASHED,
                        Palette.player(player),
                        recording.traffic().rateFrom(player, end))));
    }

    /** Returns a node that knows the whole world: any peer, or else the server. */
    private static NodeTrack truthOf(Recording recording) {
        return recording.engine().hasPeers() ? recording.subject() : recording.track(Node.SERVER);
    }

    public static int entities(World world) {
        return players(world) + world.coins().size() + world.units().size();
    }

    private static int players(World world) {
        return (int) world.players().stream().filter(Player::present).count();
    }

    private static List<Point2D> frameNumbers(NodeTrack track) {
        return points(track.all(TraceEvent.Frame.class), TraceEvent.Frame::frame);
    }

    private static double valueAt(List<Point2D> rising, TraceEvent event) {
        double seconds = EventPlots.at(event, 0).getX();
        return rising.stream()
                .filter(point -> point.getX() <= seconds)
                .mapToDouble(Point2D::getY)
                .max()
                .orElse(0);
    }
}
