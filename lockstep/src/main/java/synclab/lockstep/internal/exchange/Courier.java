package synclab.lockstep.internal.exchange;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.Host;
import synclab.core.internal.recovery.RecoveryMessage;
import synclab.core.wire.Codec;

/**
 * Sends the messages of recovery along with a tick's updates. On a congested link a node may send only in some ticks, and
 * whichever went first would use up every turn. So the link's room is asked for once, before either is sent.
 */
public final class Courier {
    /** About one packet to each address in a tick, so that a large state never goes out in one burst. */
    private static final int BYTES_PER_TICK = 1200;
    /** Beyond this a message is dropped, like a lost packet. Whoever needs it asks again. */
    private static final int MOST_WAITING = 256;

    private final Codec codec;
    private final SortedMap<Integer, Set<RecoveryMessage>> waiting = new TreeMap<>();
    private final SortedMap<Integer, Integer> rooms = new TreeMap<>();

    public Courier(Codec codec) {
        this.codec = codec;
    }

    /** A message that is waiting already is not added again. */
    public void post(int address, RecoveryMessage message) {
        Set<RecoveryMessage> messages = waiting.computeIfAbsent(address, unused -> new LinkedHashSet<>());
        if (messages.size() < MOST_WAITING) {
            messages.add(message);
        }
    }

    /** Call this before the tick's updates are sent. */
    public void reserveRoom(Host host) {
        if (!waiting.isEmpty()) {
            waiting.keySet().forEach(address -> rooms.put(address, host.room(address)));
        }
    }

    /** Call this after them. */
    public void send(Host host) {
        if (!rooms.isEmpty()) {
            rooms.forEach((address, room) -> sendTo(host, address, Math.min(room, BYTES_PER_TICK)));
            rooms.clear();
            waiting.values().removeIf(Set::isEmpty);
        }
    }

    private void sendTo(Host host, int address, int room) {
        Iterator<RecoveryMessage> next = requireNonNull(waiting.get(address)).iterator();
        int sent = 0;
        while (sent < room && next.hasNext()) {
            byte[] message = codec.encode(next.next());
            if (sent > 0 && sent + message.length > room) {
                return;
            }
            next.remove();
            host.send(address, message);
            sent += message.length;
        }
    }
}
