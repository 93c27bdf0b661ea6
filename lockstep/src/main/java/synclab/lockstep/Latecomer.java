package synclab.lockstep;

import org.jspecify.annotations.Nullable;
import synclab.core.Host;
import synclab.core.Node;
import synclab.core.World;
import synclab.lockstep.internal.recovery.Arrival;
import synclab.lockstep.internal.recovery.Checkpoint;

/**
 * A peer that comes to a running game. It starts from another peer's state, watches until it has caught up, and then, if
 * it is a player, asks to be admitted.
 *
 * <p>Invariant: nobody waits for it until it has caught up and been admitted. Cost: one whole state crosses the network.
 */
final class Latecomer implements Node {
    /** Makes the node of a player, who waits or guesses, and gives it the session's seat. */
    interface Seating {
        /** The gate holds the inputs that have arrived for the frames after this one. */
        Node seat(Host host, Session session, WaitForAllGate gate, World world, int frame);
    }

    private record Watching(Session session, WaitForAllGate gate, Spectator spectator, int framesSkipped) {}

    private final PeerKit kit;
    private final Seating seating;
    private final Arrival arrival;
    private @Nullable Watching watching;
    private @Nullable Node player;

    Latecomer(PeerKit kit, Seating seating) {
        this.kit = kit;
        this.seating = seating;
        this.arrival = new Arrival(kit.plan(), kit.self(), kit.packer());
    }

    @Override
    public void onMessage(Host host, int from, byte[] message) {
        if (watching == null) {
            arrival.receive(host, from, message);
        } else {
            watching.session().receive(host, from, message);
        }
    }

    @Override
    public void onTick(Host host) {
        // 1. Fetch a player's state.
        if (watching == null) {
            watching = arrival.fetch(host).map(this::watchFrom).orElse(null);
        }
        if (player != null) {
            // 4. Play like any other peer.
            player.onTick(host);
        } else if (watching != null) {
            watch(host, watching);
        }
    }

    private void watch(Host host, Watching game) {
        // 2. Run the frames since that state, as a spectator does.
        Spectator spectator = game.spectator();
        spectator.onTick(host);
        // 3. Once there is no frame left to run, ask to be admitted, and watch on until the frame that admits it.
        if (game.session().entersIn(spectator.frame())) {
            player = seating.seat(host, game.session(), game.gate(), spectator.world(), spectator.frame());
        } else if (spectator.frame() > game.framesSkipped()
                && !game.gate().missing().isEmpty()) {
            game.session().askToJoin(host);
        }
    }

    private Watching watchFrom(Checkpoint state) {
        WaitForAllGate gate = new WaitForAllGate(kit.plan().seats(), state.frame());
        Session session = new Session(kit, gate, state);
        return new Watching(
                session, gate, new Spectator(session, gate, kit.game(), state.world(), state.frame()), state.frame());
    }
}
