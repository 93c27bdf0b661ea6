package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.World;
import synclab.lockstep.internal.ButtonGame;

/**
 * Lockstep: runs the same frames, from the same inputs, as every other peer. Only inputs are sent. Read {@link #onTick},
 * then {@link WaitForAllGate} for the waiting and {@link Session} for the sending and comparing.
 *
 * <p>Invariant: a frame runs only with every player's real input for it, so nothing is ever undone.
 * Cost: an input takes effect some frames late, and everyone waits for the slowest.
 */
final class LockstepPeer implements Node {
    private final Session session;
    private final ButtonGate gate;
    private final ButtonGame game;
    private World world;
    private int frame;

    /** {@code start} is the world after frame {@code framesSkipped}. */
    LockstepPeer(Session session, ButtonGate gate, ButtonGame game, World start, int framesSkipped) {
        this.session = session;
        this.gate = gate;
        this.game = game;
        this.world = start;
        this.frame = framesSkipped;
        session.onResync((host, agreed) -> world = agreed);
    }

    /** The others' inputs go into the gate, in whatever order they arrive. */
    @Override
    public void onMessage(Host host, int from, byte[] message) {
        session.receive(host, from, message);
    }

    @Override
    public void onTick(Host host) {
        if (session.beginFrame(host, frame + 1)) {
            while (session.isKeyDue()) {
                // 1. Read the key. It is for a frame that is input_delay ahead, so that it has time to travel.
                int input = session.readKey(host, world);

                // 2. Send it to everyone, and put it in this peer's own gate.
                session.send(host, input);
            }

            // 3. Wait until everyone's input for the next frame is here.
            Optional<List<Integer>> inputs = gate.takeFrame();
            if (inputs.isPresent()) {
                // 4. Step the game, exactly as every other peer does.
                frame++;
                world = game.runFrame(world, inputs.get(), frame, host.nowMicros());

                // 5. Compare the result with theirs, by its hash.
                session.compare(host, frame, inputs.get(), world);
            }
        }
        session.showOrWait(host, frame, world, gate);
        session.endTick(host);
    }
}
