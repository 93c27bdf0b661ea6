package synclab.stage.internal.recording;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;
import synclab.stage.internal.tracks.EventSeries;
import synclab.stage.internal.tracks.NodeTrack;
import synclab.statesync.internal.PredictionScope;
import synclab.statesync.internal.WorldRepair;

/** Finds the things that a repair has just moved on one screen, or taken off it, so that they can be marked. */
public record ScreenRepairs(NodeTrack track, Playfield field) {
    /** More marks than this would hide the game. */
    private static final int MOST_TAKEN_BACK = 3;

    public static boolean predictsTheWorld(Scenario scenario) {
        return scenario.get(Settings.named("statesync.predict")) == PredictionScope.WORLD;
    }

    /** The longest recent jump of a predicted world. One wrong guess often brings a smaller one, which must not hide it. */
    public Optional<MachineRecord.Jump> worldJumpAt(long micros) {
        return recent(micros).stream()
                .flatMap(event -> WorldJump.of(event).map(WorldJump::repair).stream())
                .reduce((earlier, later) -> later.distance() >= earlier.distance() ? later : earlier)
                .flatMap(repair -> pieceIn(track.frameAt(micros), repair.thing())
                        .map(piece -> new MachineRecord.Jump(
                                piece.movedTo(Playfield.spotOf(repair.from())), Playfield.spotOf(repair.to()))));
    }

    /** The board with whatever a predicted world's repair moved at exactly this moment in its new place. */
    Board withWorldRepairedAt(long micros, Board board) {
        Board repaired = board;
        for (TraceEvent.Named event : track.of(TraceEvent.Named.class).between(micros - 1, micros)) {
            Optional<WorldRepair> repair = WorldJump.of(event).map(WorldJump::repair);
            if (repair.isPresent()) {
                repaired = repaired.withMoved(
                        piece -> isThing(piece, repair.get().thing()),
                        Playfield.spotOf(repair.get().to()));
            }
        }
        return repaired;
    }

    /** The effects and spawns that have just been taken back, each as it was last drawn. */
    public List<Piece> takenBackAt(long micros) {
        return recent(micros).stream()
                .filter(event -> ThingNews.of(event)
                        .filter(news -> news.kind() == StageEvent.Kind.DENIED)
                        .isPresent())
                .flatMap(event -> lastDrawn(event).stream())
                .limit(MOST_TAKEN_BACK)
                .toList();
    }

    private Optional<Piece> lastDrawn(TraceEvent.Named takenBack) {
        int id = requireNonNull(takenBack.fields().get("thing")).intValue();
        // The event gives its age in whole milliseconds, so the search starts one earlier.
        long sinceMicros =
                takenBack.micros() - 1000 * (requireNonNull(takenBack.fields().get("after_ms")) + 1);
        List<TraceEvent.Frame> frames = track.of(TraceEvent.Frame.class).between(sinceMicros, takenBack.micros());
        Optional<Piece> found = Optional.empty();
        for (int index = frames.size() - 1; index >= 0 && found.isEmpty(); index--) {
            found = pieceIn(frames.get(index), id);
        }
        return found;
    }

    private List<TraceEvent.Named> recent(long micros) {
        return track.of(TraceEvent.Named.class).between(micros - EventSeries.AFTERGLOW_MICROS, micros);
    }

    private Optional<Piece> pieceIn(TraceEvent.Frame frame, int id) {
        return field.boardOf(frame.world()).pieces().stream()
                .filter(piece -> isThing(piece, id))
                .findFirst();
    }

    /** The grid game numbers its coins and units apart from its players, and only players can be mispredicted there. */
    private static boolean isThing(Piece piece, int id) {
        return piece.number() == id && (piece.isPlayer() || piece.thing().isPresent());
    }
}
