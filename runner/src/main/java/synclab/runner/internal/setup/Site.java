package synclab.runner.internal.setup;

import java.util.OptionalLong;
import synclab.core.wire.Codec;
import synclab.net.NetEvent;

/** Where a game's machines run. By default they are all in this process, and it is a simulation. */
public interface Site {
    Site SIMULATED = new Site() {};

    default boolean isHere(int address) {
        return true;
    }

    /** The secret that a machine here shares with one in another process; empty if both are here. */
    default OptionalLong sessionWith(int peer) {
        return OptionalLong.empty();
    }

    /** Whether nodes wait for the match to be started, whatever the scenario says. */
    default boolean waitsForStart() {
        return false;
    }

    default void onEvent(int address, NetEvent event) {}

    /** Lets the site wrap the codec, to see every message that the engines encode. */
    default Codec watch(Codec codec) {
        return codec;
    }
}
