package synclab.lockstep.internal.recovery;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import synclab.core.World;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * Answers each request for a piece of this peer's state with that piece. It never sends unasked.
 *
 * <p>Invariant: only a confirmed world is given, and all the pieces with one frame number are of the same world.
 */
final class StateDonor {
    private final MatchPlan plan;
    private final int self;
    private final PlayerRoster roster;
    private final StatePacker packer;
    /** By the peer that asked: the state that was set aside for it, while this peer plays on. */
    private final Map<Integer, List<StatePiece>> setAside = new TreeMap<>();

    private World newest;
    private int newestFrame;
    /**
     * What a latecomer gets: the world at the end of a batch, but not of the game. The latecomer can then hash every
     * batch that it runs, and has at least one to compare.
     */
    private World betweenBatches;

    private int betweenBatchesFrame;

    StateDonor(MatchPlan plan, int self, PlayerRoster roster, StatePacker packer, Checkpoint start) {
        this.plan = plan;
        this.self = self;
        this.roster = roster;
        this.packer = packer;
        this.newest = start.world();
        this.newestFrame = start.frame();
        this.betweenBatches = start.world();
        this.betweenBatchesFrame = start.frame();
    }

    void confirmed(int frame, World world) {
        newest = world;
        newestFrame = frame;
        if (frame % plan.hashEvery() == 0 && frame < roster.lastFrame()) {
            betweenBatches = world;
            betweenBatchesFrame = frame;
        }
    }

    Optional<StatePiece> answer(StateRequest request) {
        List<StatePiece> pieces = setAside.get(request.from());
        if (pieces == null || pieces.get(0).frame() < request.since()) {
            // The state of one who has left gets older all the time, so anyone else's is better.
            if (newestFrame < request.since() || (roster.hasLeft(self) && !request.lastResort())) {
                return Optional.empty();
            }
            Checkpoint state = request.since() == 0
                    ? new Checkpoint(betweenBatches, roster.attendanceAt(betweenBatchesFrame))
                    : new Checkpoint(newest, roster.attendanceAt(newestFrame));
            pieces = packer.cut(state, self, request.from());
            setAside.put(request.from(), pieces);
        }
        return request.piece() < pieces.size() ? Optional.of(pieces.get(request.piece())) : Optional.empty();
    }
}
