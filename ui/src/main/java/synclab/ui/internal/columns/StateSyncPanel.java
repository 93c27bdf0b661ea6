package synclab.ui.internal.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import synclab.core.Drawing;
import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.Shot;
import synclab.core.World;
import synclab.runner.Cells;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.SpecialCase;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Brush;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.board.GridPicture;
import synclab.ui.internal.chart.Legend;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.lens.ShownRun;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.look.StatusTone;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;
import synclab.ui.internal.recording.Incident;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.recording.ShotTarget;

/** One client's screen beside the server's, and the inputs in between. */
final class StateSyncPanel extends EnginePanel {
    private static final int MAX_CHIPS = 7;
    private static final int LEGEND_LINES = 3;
    /** More ghosts than this would hide the players. */
    private static final int MOST_GHOSTS = 8;

    private final ChipStrip pending = new ChipStrip("pending");
    private final VBox legend = new VBox();
    private final NodeScreen client;
    private final NodeScreen server;
    private final LensSelection selection;

    StateSyncPanel(ScenarioModel model, LensSelection selection, Playback playback) {
        super(Engine.STATESYNC, model, selection, playback);
        this.selection = selection;
        client = new NodeScreen(
                "client", pending, player -> model.changeWatchList(watchList -> watchList.withSubject(player)));
        server = new NodeScreen("server", legend, player -> {});
        arrange(List.of(client, server));
    }

    @Override
    void prepareScreens(ShownRun run) {
        Recording recording = run.recording();
        client.showPlayer(recording, recording.subject().node, recording.seats() > 1);
        server.showTitle(Messages.get(recording.isHost(HostingPlayer.ADDRESS) ? "server.listen" : "server"));
        legend.getChildren().setAll(legendOf(recording));
    }

    @Override
    void showScreens(Recording recording, long micros) {
        showClient(recording, recording.subject(), micros);
        showServer(recording, recording.subject(), micros);
    }

    private void showClient(Recording recording, NodeTrack track, long micros) {
        Scenario scenario = recording.scenario();
        Optional<TraceEvent.Snapshot> snapshot =
                track.of(TraceEvent.Snapshot.class).latestAt(micros);
        Optional<Drawing> drawing =
                track.of(TraceEvent.Drew.class).latestAt(micros).map(TraceEvent.Drew::drawing);
        World confirmed =
                snapshot.map(TraceEvent.Snapshot::world).orElse(track.frameAt(0).world());
        World world = track.frameAt(micros).world();

        List<GridMark> marks = new ArrayList<>();
        snapshot.flatMap(newest -> area(scenario, newest.world(), track.node, true))
                .ifPresent(marks::add);
        Playfield field = recording.field();
        if (field.isGrid()) {
            marks.addAll(ghosts(scenario, confirmed, track.node));
        } else {
            marks.add(new GridMark.Truth(
                    field.boardOf(recording.track(Node.SERVER).frameAt(micros).world())));
        }
        if (drawing.isPresent() && world.has(track.node) && !drawing.get().own().equals(world.position(track.node))) {
            marks.add(unsmoothed(field, world, track.node));
            world = world.withPosition(track.node, drawing.get().own());
        }
        Player own = world.player(track.node);
        track.recent(TraceEvent.Corrected.class, micros)
                .map(TraceEvent.Corrected::correction)
                // In other games, health or speed may be corrected with no jump to mark.
                .filter(jump -> own.present() && (field.isGrid() || jump.size() > 0))
                .ifPresent(jump -> marks.add(
                        new GridMark.Jump(jump.before(), jump.after(), own.position(), Cells.format(jump.size()))));
        marks.addAll(PlayerMarks.of(recording, track, micros));

        List<TraceEvent.InputGiven> given =
                track.of(TraceEvent.InputGiven.class).upTo(micros);
        int acknowledged = PlayerMarks.absence(recording, track, micros).isPresent()
                ? given.size()
                : snapshot.map(TraceEvent.Snapshot::ack).orElse(0);
        Optional<String> trouble = track.waitAt(micros)
                .map(wait -> Messages.get("status.paused", given.size() - acknowledged))
                .or(() -> drawing.filter(NodeTrack::isStarved).map(starved -> starvation(scenario, starved)));
        StatusTone tone = trouble.isPresent() ? StatusTone.WARNING : StatusTone.PLAIN;
        client.grid().show(new GridPicture(field, world, track.node, tone, marks));
        client.showStatus(tone, trouble.orElse(Messages.get("status.pending", given.size() - acknowledged)));
        pending.show(new ChipStrip.Row(
                Messages.get("pending"), StatusTone.PLAIN, inputChips(given.subList(acknowledged, given.size()))));
    }

    private void showServer(Recording recording, NodeTrack watched, long micros) {
        TraceEvent.Frame truth = recording.track(Node.SERVER).frameAt(micros);
        World world = truth.world();
        List<GridMark> marks = new ArrayList<>();
        area(recording.scenario(), world, watched.node, false).ifPresent(marks::add);
        watched.recent(TraceEvent.ShotJudged.class, micros)
                .ifPresent(event -> marks.addAll(verdict(recording.field(), event.shot())));
        watched.recent(TraceEvent.Refused.class, micros)
                .flatMap(refused -> spotlight(world, refused.sender(), "mark.refused", Palette.of(Ink.GOOD)))
                .ifPresent(marks::add);
        watched.recent(TraceEvent.IllegalMove.class, micros)
                .flatMap(move -> spotlight(world, move.player(), "mark.illegal", Palette.of(Ink.BAD)))
                .ifPresent(marks::add);
        server.grid().show(new GridPicture(recording.field(), world, Node.SERVER, StatusTone.PLAIN, marks));

        Optional<TraceEvent.InputsHeld> held =
                watched.of(TraceEvent.InputsHeld.class).latestAt(micros);
        int count = held.map(TraceEvent.InputsHeld::count).orElse(0);
        if (held.filter(TraceEvent.InputsHeld::starved).isPresent()
                && selection.shows(engine, Incident.Kind.NO_INPUT)) {
            server.showStatus(StatusTone.WARNING, Messages.get("status.noInput", watched.node));
        } else {
            server.showStatus(
                    StatusTone.PLAIN,
                    Messages.get(count > 0 ? "status.holding" : "status.tick", truth.frame(), count, watched.node));
        }
    }

    /** Marks where the newest snapshot has the client's player. If the client interpolates, it marks the others too. */
    private static List<GridMark> ghosts(Scenario scenario, World snapshot, int own) {
        boolean others = drawsBetweenSnapshots(scenario) && snapshot.playerCount() <= MOST_GHOSTS;
        return IntStream.rangeClosed(1, snapshot.playerCount())
                .filter(player -> snapshot.has(player) && (others || player == own))
                .<GridMark>mapToObj(player -> new GridMark.Ghost(snapshot.position(player), Palette.of(Ink.INK)))
                .toList();
    }

    private static Optional<GridMark> area(Scenario scenario, World world, int player, boolean shaded) {
        int radius = scenario.get(Settings.INTEREST_RADIUS);
        return radius > 0 && world.has(player)
                ? Optional.of(new GridMark.Area(world.position(player), radius, shaded))
                : Optional.empty();
    }

    private static GridMark unsmoothed(Playfield field, World world, int player) {
        return field.boardOf(world)
                .player(player)
                .filter(own -> !field.isGrid())
                .<GridMark>map(own -> new GridMark.Outline(own, Brush.line(Ink.STATESYNC, 1.3)))
                .orElseGet(() -> new GridMark.Unsmoothed(world.position(player)));
    }

    private static List<GridMark> verdict(Playfield field, Shot shot) {
        if (!field.isGrid()) {
            return field.boardOf(shot.judged()).pieces().stream()
                    .filter(piece -> piece.isPlayer() && piece.number() != shot.shooter())
                    .limit(MOST_GHOSTS)
                    .<GridMark>map(target -> new GridMark.Outline(
                            target, Brush.line(Ink.BAD, 1.3).dashed()))
                    .toList();
        }
        List<GridMark> marks = new ArrayList<>();
        marks.add(new GridMark.Beam(shot.judged().position(shot.shooter()), shot.hit()));
        ShotTarget.of(shot.judged(), shot.shooter())
                .ifPresent(aim ->
                        marks.add(new GridMark.Ghost(shot.judged().position(aim.target()), Palette.of(Ink.BAD))));
        return marks;
    }

    private static Optional<GridMark> spotlight(World world, int player, String key, Color color) {
        return world.has(player)
                ? Optional.of(new GridMark.Spotlight(world.position(player), Messages.get(key), color))
                : Optional.empty();
    }

    private static String starvation(Scenario scenario, Drawing drawing) {
        long pastMillis = -drawing.bufferedMicros() / 1000;
        int limit = scenario.get(Settings.EXTRAPOLATION_MS);
        return limit > 0 && pastMillis <= limit
                ? Messages.get("status.extrapolating", pastMillis)
                : Messages.get("status.starved");
    }

    private static boolean drawsBetweenSnapshots(Scenario scenario) {
        return scenario.get(Settings.INTERPOLATION_MS) != 0 || scenario.get(Settings.EXTRAPOLATION_MS) > 0;
    }

    /** Makes a chip for each input, oldest first. If there are too many, the first chip counts those left out. */
    private static List<ChipStrip.Chip> inputChips(List<TraceEvent.InputGiven> inputs) {
        int hidden = inputs.size() > MAX_CHIPS ? inputs.size() - MAX_CHIPS + 1 : 0;
        List<ChipStrip.Chip> chips = new ArrayList<>();
        if (hidden > 0) {
            chips.add(new ChipStrip.Chip("+" + hidden, "…", StatusTone.PLAIN));
        }
        for (TraceEvent.InputGiven input : inputs.subList(hidden, inputs.size())) {
            chips.add(
                    new ChipStrip.Chip(String.valueOf(input.number()), Units.input(input.buttons()), StatusTone.PLAIN));
        }
        return chips;
    }

    /** Lists as many of this run's marks as there is room for, starting with those that most need explaining. */
    private static List<Label> legendOf(Recording recording) {
        Scenario scenario = recording.scenario();
        List<Label> lines = new ArrayList<>();
        if (!recording.field().isGrid()) {
            lines.add(Legend.outline("grid.truth", Palette.of(Ink.INK), true));
        } else if (drawsBetweenSnapshots(scenario)) {
            lines.add(Legend.outline("grid.ghosts", Palette.of(Ink.INK), true));
        } else if (recording.seat(recording.subject().node).plays()) {
            lines.add(Legend.outline("grid.ghost", Palette.of(Ink.INK), true));
        }
        if (!recording.subject().all(TraceEvent.ShotJudged.class).isEmpty()) {
            lines.add(Legend.outline("grid.judged", Palette.of(Ink.BAD), true));
        }
        if (SpecialCase.corrects(scenario) && scenario.get(Settings.SMOOTHING_PERCENT) > 0) {
            lines.add(Legend.outline("grid.unsmoothed", Palette.of(Ink.STATESYNC), false));
        }
        if (scenario.get(Settings.INTEREST_RADIUS) > 0) {
            lines.add(Legend.mark("grid.area", "▣", Palette.of(Ink.STATESYNC)));
        }
        if (scenario.get(Settings.UNITS) > 0) {
            lines.add(Legend.mark("grid.unit", "▪", Palette.of(Ink.UNIT)));
        }
        if (SpecialCase.corrects(scenario)) {
            lines.add(Legend.mark("grid.correction", "◯", Palette.of(Ink.BAD)));
        }
        if (scenario.get(Settings.COINS) > 0) {
            lines.add(Legend.mark("grid.coin", "●", Palette.of(Ink.COIN)));
        }
        return lines.subList(0, Math.min(lines.size(), LEGEND_LINES));
    }
}
