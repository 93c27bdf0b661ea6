package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.World;
import synclab.lockstep.internal.ButtonGame;

/** A {@link LockstepPeer} with no keys to read. One who arrives late catches up by running several frames a tick. */
final class Spectator implements Node {
    /** It catches up this many times faster than real time, which models the speed of its machine. */
    private static final int FRAMES_PER_TICK = 8;

    private final Session session;
    private final ButtonGate gate;
    private final ButtonGame game;
    private World world;
    private int frame;

    /** {@code start} is the world after frame {@code framesSkipped}. */
    Spectator(Session session, ButtonGate gate, ButtonGame game, World start, int framesSkipped) {
        this.session = session;
        this.gate = gate;
        this.game = game;
        this.world = start;
        this.frame = framesSkipped;
        session.onResync((host, agreed) -> world = agreed);
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        session.receive(host, from, message);
    }

    @Override
    public void onTick(Host host) {
        for (int tries = 0;
                tries < FRAMES_PER_TICK && !session.entersIn(frame) && session.beginFrame(host, frame + 1);
                tries++) {
            Optional<List<Integer>> inputs = gate.takeFrame();
            if (inputs.isPresent()) {
                frame++;
                world = game.runFrame(world, inputs.get(), frame, host.nowMicros());
                session.compare(host, frame, inputs.get(), world);
            }
        }
        session.showOrWait(host, frame, world, gate);
        session.endTick(host);
    }

    int frame() {
        return frame;
    }

    World world() {
        return world;
    }
}
