package synclab.lockstep.internal.recovery;

import java.util.ArrayList;
import java.util.List;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.ThingPacker;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.wire.Entity;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.Attendance;

/** Cuts a checkpoint into pieces, and puts it together again. Any game's state travels as its things. */
public final class StatePacker {
    /** A piece should fit one packet, since losing any packet of a message loses all of it. */
    private static final int PIECE_BYTES = 600;

    private final MatchPlan plan;
    private final EngineGame game;
    private final ThingPacker things;

    public StatePacker(MatchPlan plan, EngineGame game) {
        this.plan = plan;
        this.game = game;
        this.things = new ThingPacker(game.kinds());
    }

    List<StatePiece> cut(Checkpoint state, int from, int to) {
        List<Entity> all = game.things(state.world()).stream().map(things::pack).toList();
        int bytes = plan.codec().encode(piece(state, from, to, 0, 1, all)).length;
        int count = Math.max(1, Math.min(all.size(), (bytes + PIECE_BYTES - 1) / PIECE_BYTES));
        List<StatePiece> pieces = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            List<Entity> share = all.subList(all.size() * index / count, all.size() * (index + 1) / count);
            pieces.add(piece(state, from, to, index, count, share));
        }
        return pieces;
    }

    /** Whether the piece holds only things that this game could have. */
    boolean isWellFormed(StatePiece piece) {
        return piece.things().stream().allMatch(things::isWellFormed);
    }

    /** The pieces must be all of one state, in order. */
    Checkpoint assemble(List<StatePiece> pieces) {
        StatePiece first = pieces.get(0);
        List<Thing> all = pieces.stream()
                .flatMap(piece -> piece.things().stream())
                .map(things::unpack)
                .toList();
        return new Checkpoint(
                game.assemble(all, plan.setup().start()),
                new Attendance(first.frame(), first.joinedIn(), first.leftIn()));
    }

    private static StatePiece piece(Checkpoint state, int from, int to, int index, int count, List<Entity> share) {
        Attendance attendance = state.attendance();
        return new StatePiece(
                from,
                to,
                state.frame(),
                index,
                count,
                share,
                index == 0 ? attendance.joinedIn() : List.of(),
                index == 0 ? attendance.leftIn() : List.of());
    }
}
