package synclab.statesync;

import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;

/** A dumb terminal: the player moves when the server says so. Never wrong, and a round trip late. */
record NoPrediction(int player) implements ButtonPredictor {
    @Override
    public void onButtons(Host host, int input, World confirmed) {}

    @Override
    public Optional<Correction> onSnapshot(Host host, Confirmed snapshot) {
        return Optional.empty();
    }

    @Override
    public Player own(World confirmed) {
        return confirmed.player(player);
    }

    @Override
    public void jumpTo(Position place) {}
}
