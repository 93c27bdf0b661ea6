package synclab.net;

/** What can be called remotely. Unless it says otherwise, anyone may call it, and it runs on the caller's machine too. */
public enum Procedure {
    CHAT,
    /** Sends something large, such as a map. It does not run on the caller's machine. */
    FILE,
    /** Only the {@link Station#authority} may call this. */
    MATCH_START,
    /** In a real game, says that the caller has all that it needs to finish. */
    DONE,
    /** Only the {@link Station#authority} may call this. */
    MATCH_END
}
