package synclab.lockstep.internal.recovery;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.NumberedQueue;
import synclab.core.World;
import synclab.core.internal.recovery.RecoveryMessage.StatePiece;
import synclab.core.internal.recovery.RecoveryMessage.StateRequest;
import synclab.core.internal.recovery.RecoveryProbe;
import synclab.lockstep.internal.ButtonGame;
import synclab.lockstep.internal.MatchPlan;
import synclab.lockstep.internal.roster.PlayerRoster;

/**
 * Repairs a desync. A peer whose hash is outvoted fetches the state of a player whose hash won, and runs the confirmed
 * frames since then again. Nobody stops to wait for it.
 *
 * <p>Invariant: a repair replaces a world and never an input, and only hashes made after a repair can start another. So
 * one desync costs one repair. If the fault is still there, the pause between repairs doubles.
 *
 * <p>The vote on the last batch is final. Its winners keep their world, and its losers take that world, with no pause.
 */
final class Resync {
    private static final int SHORTEST_PAUSE_FRAMES = 10;
    private static final int LONGEST_PAUSE_FRAMES = 320;

    private final int self;
    private final PlayerRoster roster;
    private final ButtonGame game;
    private final StatePacker packer;
    /** Those of the confirmed frames that a donor's state may be older than. */
    private final NumberedQueue<List<Integer>> inputs;

    private @Nullable StateDownload download;
    /** The hashes up to this frame were made before the last repair. */
    private int repairedIn;

    private int pausedThrough;
    private int nextPause;
    private int lastOutvotedIn;
    private boolean lastBatchCompared;

    Resync(MatchPlan plan, int self, PlayerRoster roster, ButtonGame game, StatePacker packer, int framesSkipped) {
        this.self = self;
        this.roster = roster;
        this.game = game;
        this.packer = packer;
        this.inputs = new NumberedQueue<>(plan.lastFrame());
        inputs.skipThrough(framesSkipped);
    }

    void confirmed(List<Integer> frameInputs) {
        inputs.add(frameInputs);
    }

    void compared(Host host, Comparison batch) {
        lastBatchCompared = batch.lastFrame() == roster.lastFrame();
        if (lastBatchCompared || (download != null && roster.hasLeft(download.donor()))) {
            download = null;
        }
        if (download == null) {
            inputs.discardThrough(batch.lastFrame());
        }
        if (batch.reported().isEmpty() || batch.reported().get(0).hash() == batch.ownHash()) {
            return;
        }
        nextPause = batch.firstFrame() - lastOutvotedIn > LONGEST_PAUSE_FRAMES ? 0 : nextPause;
        lastOutvotedIn = batch.lastFrame();
        int donor = batch.reported().get(0).player();
        boolean due = lastBatchCompared || (batch.firstFrame() > repairedIn && batch.lastFrame() > pausedThrough);
        if (due && download == null && donor != self && !roster.hasLeft(donor)) {
            download = new StateDownload(self, List.of(donor), batch.lastFrame(), packer, host.nowMicros());
            RecoveryProbe.of(host.probe()).outvoted(donor, batch.lastFrame());
        }
    }

    void receive(Host host, StatePiece piece) {
        if (download != null) {
            download.receive(host, piece);
        }
    }

    boolean isUnderWay() {
        return download != null;
    }

    /** Asks for what is missing. Once it has the state, it gives the repaired world of the newest confirmed frame. */
    Optional<World> repair(Host host, Consumer<StateRequest> post) {
        StateDownload fetched = download;
        if (fetched == null) {
            return Optional.empty();
        }
        fetched.ask(host.nowMicros(), post);
        int newest = inputs.last();
        // This peer's last hash may yet win, and the others would then expect the world that it was made from.
        boolean awaitsLastVote = newest == roster.lastFrame() && !lastBatchCompared;
        if (!fetched.isComplete() || fetched.frame() > newest || awaitsLastVote) {
            return Optional.empty();
        }
        World world = fetched.state().world();
        for (int frame = fetched.frame() + 1; frame <= newest; frame++) {
            world = game.runFrame(world, inputs.get(frame), frame, host.nowMicros());
        }
        download = null;
        repairedIn = newest;
        pausedThrough = newest + nextPause;
        nextPause = Math.max(SHORTEST_PAUSE_FRAMES, Math.min(2 * nextPause, LONGEST_PAUSE_FRAMES));
        RecoveryProbe.of(host.probe()).resynced(fetched.donor(), fetched.frame(), newest - fetched.frame());
        return Optional.of(world);
    }
}
