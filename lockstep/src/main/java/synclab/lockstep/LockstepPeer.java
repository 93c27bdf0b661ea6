package synclab.lockstep;

import synclab.core.Host;
import synclab.core.Node;
import synclab.core.World;

/**
 * Runs the same frames, from the same inputs, as every other peer. No position is ever sent, so a
 * spectator who arrives late can only catch up by running every frame since the first.
 *
 * <p>Invariant: a frame runs only with every player's real input for it, so nothing is ever undone.
 * Cost: an input takes effect some frames late, and everyone waits for the slowest.
 */
final class LockstepPeer implements Node {
    /** A late spectator catches up this many times faster than real time. It models the speed of its machine. */
    private static final int SPECTATOR_FRAMES_PER_TICK = 8;

    private final Session session;
    private final InputGate gate;
    private final Game game;
    private World world;
    private int framesRun;

    LockstepPeer(Session session, InputGate gate, Game game, World start) {
        this.session = session;
        this.gate = gate;
        this.game = game;
        this.world = start;
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        session.receive(host, from, message);
    }

    @Override
    public void onTick(Host host) {
        int before = framesRun;
        for (int i = 0; i < (session.isSpectator() ? SPECTATOR_FRAMES_PER_TICK : 1) && hasFramesLeft(); i++) {
            tryNextFrame(host);
        }
        if (framesRun > before) {
            session.show(host, framesRun, world);
        } else if (hasFramesLeft()) {
            host.probe().waited(framesRun + 1, gate.missing());
        }
        session.endTick(host);
    }

    private boolean hasFramesLeft() {
        return !session.hasLeft() && framesRun < session.lastFrame();
    }

    private void tryNextFrame(Host host) {
        if (!session.hasRoom()) {
            return;
        }
        session.prepare(host, framesRun + 1, world);
        gate.takeNextFrame().ifPresent(inputs -> {
            framesRun++;
            world = game.step(world, inputs, framesRun, host.nowMicros());
            session.confirm(host, framesRun, inputs, world);
        });
    }
}
