package synclab.statesync;

import java.util.Optional;
import synclab.core.Correction;
import synclab.core.Host;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;

/** Decides where a client puts its own player until the server has answered its inputs. */
public interface Predictor {
    /** The player gave its next input. {@code confirmed} is the world of the newest snapshot. */
    void onInput(Host host, Input input, World confirmed);

    /** A snapshot arrived that is newer than every one before it. Returns the correction that it caused, if any. */
    Optional<Correction> onSnapshot(Host host, Confirmed snapshot);

    Player own(World confirmed);

    /** A cheat puts the player here after its newest input. */
    void jumpTo(Position place);
}
