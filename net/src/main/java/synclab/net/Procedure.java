package synclab.net;

/** What can be called remotely. Unless noted below, anyone may call a procedure, and it runs at the caller too. */
public enum Procedure {
    CHAT,
    /** Sends something large, such as a map. It does not run on the caller's machine. */
    FILE,
    /** Only the {@link Station#authority} may call this. */
    MATCH_START,
    /** In a real game, says that the caller has finished and needs nothing more from the others. */
    DONE,
    /** Only the {@link Station#authority} may call this. */
    MATCH_END
}
