package synclab.ui.internal.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.Cheat;
import synclab.core.HostingPlayer;
import synclab.core.Input;
import synclab.core.Node;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.Cells;
import synclab.runner.TraceEvent;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.recording.ScreenRepairs;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.stage.internal.words.StageWords;
import synclab.ui.internal.board.GridMark;
import synclab.ui.internal.lens.SharedCharts;
import synclab.ui.internal.look.Palette;
import synclab.ui.internal.recording.Recording;

/** The marks that a player's screen has in every engine. */
final class PlayerMarks {
    private PlayerMarks() {}

    /** Marks the player's shot in the grid game, its repaired guesses about things, its cheat, and its absence if it has not joined or has left. */
    static List<GridMark> of(Recording recording, NodeTrack track, long micros) {
        List<GridMark> marks = new ArrayList<>();
        World world = track.frameAt(micros).world();
        Values seat = recording.seat(track.node);
        track.of(TraceEvent.InputGiven.class)
                .latestAt(micros)
                .filter(given -> recording.field().isGrid() && given.input() == Input.FIRE && world.has(track.node))
                .filter(given -> micros - given.micros() < EventSeries.AFTERGLOW_MICROS)
                .ifPresent(given -> marks.add(new GridMark.Beam(
                        world.position(track.node),
                        Rules.target(world, track.node).isPresent())));
        ScreenRepairs repairs = new ScreenRepairs(track, recording.field());
        repairs.worldJumpAt(micros).ifPresent(jump -> {
            Position from = Playfield.positionOf(jump.from());
            Position to = Playfield.positionOf(jump.to());
            Position now = recording
                    .field()
                    .boardOf(world)
                    .find(jump.piece())
                    .map(piece -> Playfield.positionOf(piece.at()))
                    .orElse(to);
            marks.add(new GridMark.Jump(from, to, now, Cells.format(from.distanceTo(to))));
        });
        List<Piece> takenBack = repairs.takenBackAt(micros);
        if (!takenBack.isEmpty()) {
            marks.add(new GridMark.TakenBack(
                    takenBack, StageWords.in(Messages.locale()).get("taken_back")));
        }
        Cheat cheat = seat.get(Settings.CHEAT);
        if (cheat != Cheat.NONE) {
            World whole = recording.engine().hasPeers()
                    ? world
                    : recording.track(Node.SERVER).frameAt(micros).world();
            String text = Messages.get(
                    "mark." + Messages.keyOf(cheat), SharedCharts.entities(world), SharedCharts.entities(whole));
            marks.add(new GridMark.Note(text, Palette.of(Ink.BAD)));
        }
        absence(recording, track, micros).ifPresent(why -> marks.add(new GridMark.Veil(why)));
        return marks;
    }

    /** Why a screen is not in the game at a moment, if it is not. */
    static Optional<String> absence(Recording recording, NodeTrack track, long micros) {
        long startMicros = 1000L * recording.seat(track.node).get(Settings.START_MS);
        if (micros < startMicros) {
            return Optional.of(Messages.get("mark.notStarted", Units.seconds(startMicros)));
        }
        if (recording.hasLeft(track.node, micros)) {
            return Optional.of(Messages.get("mark.left"));
        }
        int host = HostingPlayer.ADDRESS;
        boolean over = recording.isHost(host)
                && !RecoverySettings.migrates(recording.scenario())
                && recording.hasLeft(host, micros)
                && !track.frameAt(micros).world().has(host);
        return over ? Optional.of(Messages.get("mark.hostLeft")) : Optional.empty();
    }
}
