package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import synclab.core.Correction;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.KeyCap;
import synclab.stage.internal.things.Piece;
import synclab.stage.internal.things.Playfield;

/**
 * A correction or a rollback, unfolded. The machine does all of it within one tick, and its player sees only the jump.
 *
 * @param steps what the screen showed, the rewind, each replay, and the result
 * @param movers the players whose places the repair is about
 */
public record RepairSteps(StageEvent event, List<Step> steps, List<Integer> movers) {
    /** In lower case, a kind's name is part of the keys of its words. */
    public enum Kind {
        BEFORE,
        REWIND,
        REPLAY,
        AFTER
    }

    /**
     * One step.
     *
     * @param number the frame or input that the board is the result of
     * @param keys for a replay, the key of each of the movers
     */
    public record Step(Kind kind, int number, List<KeyCap> keys, Board board) {}

    /** Unfolds an event, which must be a correction or a rollback. */
    public static RepairSteps of(StageRecording recording, StageEvent event) {
        return event.source() instanceof TraceEvent.Corrected corrected
                ? ofCorrection(recording, event, corrected.correction())
                : ofRollback(recording, event, (TraceEvent.Rollback) event.source());
    }

    public Step first() {
        return steps.get(0);
    }

    public Step last() {
        return steps.get(steps.size() - 1);
    }

    /** What jumps on screen. A correction is about the client's own player alone. */
    public List<Board.Difference> jumps() {
        Board before = first().board();
        return event.kind() == StageEvent.Kind.CORRECTION
                ? before.withPieces(before.player(event.node()).stream().toList())
                        .jumpsTo(last().board())
                : before.jumpsTo(last().board());
    }

    /** How many cells the furthest of those jumps is. */
    public double jump() {
        return Board.widestOf(jumps(), piece -> true);
    }

    private static RepairSteps ofCorrection(StageRecording recording, StageEvent event, Correction correction) {
        int player = event.node();
        // The client replays against the others as the snapshot has them.
        World snapshot = recording
                .left()
                .track()
                .of(TraceEvent.Snapshot.class)
                .firstReaching(TraceEvent.Snapshot::ack, correction.ack())
                .orElseThrow()
                .world();
        Board confirmed = recording.field().boardOf(snapshot);
        Function<Position, Board> with = position -> confirmed.withPlayerAt(player, Playfield.spotOf(position));
        int newest = recording.inputsOf(player).upTo(event.micros() - 1).size();
        List<Step> steps = new ArrayList<>();
        // A client that predicts the world replays everything else too.
        boolean movesAll = ScreenRepairs.predictsTheWorld(recording.scenario());
        Board shown = movesAll ? recording.left().boardAt(event.micros() - 1, false) : confirmed;
        steps.add(new Step(
                Kind.BEFORE, newest, List.of(), shown.withPlayerAt(player, Playfield.spotOf(correction.before()))));
        steps.add(new Step(Kind.REWIND, correction.ack(), List.of(), with.apply(correction.authoritative())));
        int number = correction.ack();
        for (TraceEvent.Replayed replay : event.replays()) {
            number++;
            steps.add(new Step(
                    Kind.REPLAY,
                    number,
                    List.of(recording.keyOf(player, number)),
                    movesAll
                            ? recording.field().boardOf(replay.after())
                            : with.apply(replay.after().position(player))));
        }
        Board replayed = steps.get(steps.size() - 1).board();
        steps.add(new Step(
                Kind.AFTER, newest, List.of(), replayed.withPlayerAt(player, Playfield.spotOf(correction.after()))));
        return new RepairSteps(event, steps, List.of(player));
    }

    private static RepairSteps ofRollback(StageRecording recording, StageEvent event, TraceEvent.Rollback rollback) {
        MachineRecord peer = event.node() == recording.left().address() ? recording.left() : recording.right();
        KeyTable table = new KeyTable(recording, peer, event.micros());
        Function<World, Board> boardOf = recording.field()::boardOf;
        // The table has room for only a few players. The one whose jump the close-up follows must be among them.
        Stream<Integer> jumper = boardOf.apply(rollback.before()).jumpsTo(boardOf.apply(rollback.after())).stream()
                .map(Board.Difference::here)
                .filter(piece -> piece.isPlayer() && piece.thing().isPresent())
                .map(Piece::number);
        List<Integer> players = Stream.concat(jumper, table.players().stream())
                .distinct()
                .limit(table.players().size())
                .sorted()
                .toList();
        int frame = rollback.firstFrame() - 1;
        World saved = event.replays().isEmpty()
                ? rollback.after()
                : event.replays().get(0).before();
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(Kind.BEFORE, frame + rollback.depth(), List.of(), boardOf.apply(rollback.before())));
        steps.add(new Step(Kind.REWIND, frame, List.of(), boardOf.apply(saved)));
        for (TraceEvent.Replayed replay : event.replays()) {
            int column = ++frame;
            List<KeyCap> keys = players.stream()
                    .map(player -> table.cell(player, column).key())
                    .toList();
            steps.add(new Step(Kind.REPLAY, column, keys, boardOf.apply(replay.after())));
        }
        steps.add(new Step(Kind.AFTER, frame, List.of(), boardOf.apply(rollback.after())));
        return new RepairSteps(event, steps, players);
    }
}
