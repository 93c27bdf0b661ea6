package synclab.stage.internal.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import synclab.core.Correction;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.TraceEvent;
import synclab.stage.internal.things.Board;
import synclab.stage.internal.things.KeyCap;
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

    /** How many cells the furthest jump on screen is. */
    public double jump() {
        return Board.widestOf(first().board().jumpsTo(last().board()), piece -> true);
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
        steps.add(new Step(Kind.BEFORE, newest, List.of(), with.apply(correction.before())));
        steps.add(new Step(Kind.REWIND, correction.ack(), List.of(), with.apply(correction.authoritative())));
        int number = correction.ack();
        for (TraceEvent.Replayed replay : event.replays()) {
            number++;
            steps.add(new Step(
                    Kind.REPLAY,
                    number,
                    List.of(recording.keyOf(player, number)),
                    with.apply(replay.after().position(player))));
        }
        steps.add(new Step(Kind.AFTER, newest, List.of(), with.apply(correction.after())));
        return new RepairSteps(event, steps, List.of(player));
    }

    private static RepairSteps ofRollback(StageRecording recording, StageEvent event, TraceEvent.Rollback rollback) {
        MachineRecord peer = event.node() == recording.left().address() ? recording.left() : recording.right();
        KeyTable table = new KeyTable(recording, peer, event.micros());
        List<Integer> players = table.players();
        Function<World, Board> boardOf = recording.field()::boardOf;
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
