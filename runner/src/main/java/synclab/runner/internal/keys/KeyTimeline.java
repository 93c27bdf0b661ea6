package synclab.runner.internal.keys;

import java.util.List;

/** What a player's hand does, by the clock. It does not depend on when an engine asks. */
public interface KeyTimeline {
    /** The packed buttons that are down. */
    int downAt(long millis);

    /** The changes after the first moment and up to the second, in order. One may repeat the key that is down. */
    List<KeyChange> changesBetween(long afterMillis, long throughMillis);
}
