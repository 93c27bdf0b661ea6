package synclab.lockstep;

/** Who talks to whom. */
public enum Topology {
    /** Everyone to everyone: the shortest path, and n(n - 1) / 2 links. */
    MESH,
    /** Everyone to a relay: n links, and every input makes two trips. */
    RELAY,
    /** Player 1 runs the relay. It sees every frame first, and the game ends if it leaves, unless hosts migrate. */
    HOST
}
