package synclab.lockstep.internal;

import synclab.core.HostingPlayer;
import synclab.core.Node;
import synclab.core.Player;
import synclab.core.internal.EngineSettings;
import synclab.core.internal.recovery.Latecomers;
import synclab.core.wire.Codec;
import synclab.lockstep.LockstepParts;
import synclab.lockstep.LockstepSetup;
import synclab.lockstep.Topology;

/**
 * All that the nodes agree on before a game: the released setup, and the settings for which it has no component.
 *
 * @param hashEvery how many frames share one hash
 * @param resyncs whether a peer that is outvoted takes the agreed state
 * @param migrates whether another player takes over when the host leaves
 */
public record MatchPlan(LockstepSetup setup, int hashEvery, boolean resyncs, boolean migrates, Latecomers latecomers) {
    /**
     * The most frames that any buffer holds. Honest peers stay well below it: a peer gets ahead of another by at most
     * its input delay plus its prediction limit, and acknowledgements can lag by as much again.
     */
    public static final int WINDOW = 4096;

    public static MatchPlan of(LockstepSetup setup, LockstepParts parts) {
        EngineSettings settings = EngineSettings.of(parts);
        return new MatchPlan(
                setup,
                settings.get("lockstep.hash_every", 1),
                settings.get("lockstep.recovery", RecoveryMode.NONE) == RecoveryMode.RESYNC,
                settings.get("lockstep.host_migration", false) && setup.topology() == Topology.HOST,
                settings.latecomers(setup.start()));
    }

    public int seats() {
        return setup.start().playerCount();
    }

    public int inputDelay() {
        return setup.inputDelay();
    }

    public Codec codec() {
        return setup.codec();
    }

    public boolean isMesh() {
        return setup.topology() == Topology.MESH;
    }

    /** The address of the relay or the host that the game begins with. */
    public int firstHub() {
        return setup.topology() == Topology.HOST ? HostingPlayer.ADDRESS : Node.RELAY;
    }

    /** Whether this seat plays from the first frame. */
    public boolean isFounder(int seat) {
        return setup.start().has(seat);
    }

    public boolean isLatePlayer(int seat) {
        return latecomers.isLatePlayer(seat);
    }

    /** The last frame of a game that is played to its end. */
    public int lastFrame() {
        return setup.inputCount() + setup.inputDelay();
    }

    /** Whether a player who entered in this frame would still have an input to give. */
    public boolean mayEnterIn(int frame) {
        return frame + inputDelay() < lastFrame();
    }

    /** How many frames a sender may have to keep. A late spectator needs the whole game. */
    public int history() {
        return setup.start().players().stream().allMatch(Player::present) ? WINDOW : lastFrame() + 1;
    }

    /** How many whole batches of frames, each with one hash, end in this frame or before it. */
    public int batchesThrough(int frame) {
        return frame / hashEvery;
    }

    /** The frame that ends this batch, unless the game ends first. */
    public long lastFrameOf(int batch) {
        return (long) batch * hashEvery;
    }

    /** The batch that this frame is in, from 1. */
    public int batchOf(int frame) {
        return batchesThrough(frame - 1) + 1;
    }
}
