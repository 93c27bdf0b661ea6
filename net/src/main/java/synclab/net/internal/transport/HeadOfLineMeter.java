package synclab.net.internal.transport;

import java.util.Collection;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.net.NetEvent;

/** Measures head-of-line blocking: how long data that has arrived is held back because earlier data is missing. */
public final class HeadOfLineMeter {
    private final Transport.Port port;

    /** When each held packet arrived, by its place in the stream. The receiver's window bounds the size. */
    private final SortedMap<Long, Long> arrivedMicros = new TreeMap<>();

    public HeadOfLineMeter(Transport.Port port) {
        this.port = port;
    }

    public void arrivedEarly(long place) {
        arrivedMicros.putIfAbsent(place, port.nowMicros());
    }

    public void deliveredBefore(long place) {
        if (!arrivedMicros.isEmpty() && arrivedMicros.firstKey() < place) {
            Collection<Long> released = arrivedMicros.headMap(place).values();
            port.report(
                    new NetEvent.Unblocked(port.peer(), released.size(), port.nowMicros() - Collections.min(released)));
            released.clear();
        }
    }
}
