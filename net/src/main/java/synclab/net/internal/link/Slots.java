package synclab.net.internal.link;

import synclab.core.Node;

/** Turns a node's address into an index, for the arrays of links and connections and for a link's random draws. */
public final class Slots {
    private Slots() {}

    /** A game never has both a relay and a server, so the relay's address of -1 can use the server's index of 0. */
    public static int of(int address) {
        return address == Node.RELAY ? Node.SERVER : address;
    }
}
