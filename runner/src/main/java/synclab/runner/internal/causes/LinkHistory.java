package synclab.runner.internal.causes;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import synclab.core.wire.Codec;
import synclab.core.wire.MalformedMessage;
import synclab.core.wire.Message;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.LinkQuality;
import synclab.net.PacketType;
import synclab.net.internal.link.Queueing;
import synclab.net.internal.packet.CrcFraming;
import synclab.net.internal.packet.Packet;
import synclab.runner.internal.nat.Passage;

/**
 * One direction of a link: which message first carried each numbered item that may still be waited for. An item is an
 * input, a relay's frame, or a snapshot's acknowledgement of an input.
 *
 * <p>Almost no packet is ever waited for, so one over raw UDP is decoded only if a stall asks about it.
 */
final class LinkHistory {
    private static final int MAX_UNREAD = 64;

    private final int sender;
    private final Codec codec;
    private final boolean signed;
    private final long listensFromMicros;
    private final Framing framing = new CrcFraming();
    private final Queue<Sending> unread = new ArrayDeque<>();
    private boolean unreadable;

    /** By the newest item in it: each message that held an item which no message before it had. */
    private final NavigableMap<Integer, Carrier> carriers = new TreeMap<>();

    private int newest;
    private MessageReader reader = new MessageReader(this::addMessage);

    // Each connection has a token of its own, and starts its streams afresh.
    private long token = -1;
    private long previousToken = -1;

    /** {@code listensFromMicros} is when the receiver is switched on. */
    LinkHistory(int sender, Codec codec, boolean signed, long listensFromMicros) {
        this.sender = sender;
        this.codec = codec;
        this.signed = signed;
        this.listensFromMicros = listensFromMicros;
    }

    void add(Passage passage, LinkQuality link, @Nullable Queueing queueing, long detourMicros) {
        PacketType type = passage.whole().type().orElse(null);
        if (type == PacketType.HEARTBEAT || type == PacketType.CALL) {
            return;
        }
        unread.add(new Sending(passage, link, queueing, detourMicros, signed, listensFromMicros));
        // A stream cannot be read with packets left out, so none of its packets may be put off and then forgotten.
        if ((type != PacketType.INPUT && type != PacketType.STATE) || unread.size() > MAX_UNREAD) {
            readAll();
        }
    }

    Optional<Carrier> firstCarrierOf(int item) {
        readAll();
        return Optional.ofNullable(carriers.ceilingEntry(item)).map(Map.Entry::getValue);
    }

    Optional<Sending> lossBlockingAt(long micros) {
        return reader.lossBlockingAt(micros);
    }

    /** Whether it has carried bytes that are no packet, as a lab's faulty framing may send. */
    boolean isUnreadable() {
        readAll();
        return unreadable;
    }

    /** Forgets what is not needed, and what its streams delivered before that moment. */
    void keepOnly(Needed needed, long deliveredSinceMicros) {
        while (!unread.isEmpty() && unread.element().passage().whole().micros() < needed.sinceMicros()) {
            unread.remove();
        }
        while (!carriers.isEmpty() && carriers.firstKey() < needed.item()) {
            carriers.pollFirstEntry();
        }
        reader.forgetDeliveredBefore(deliveredSinceMicros);
    }

    private void readAll() {
        while (!unread.isEmpty()) {
            Sending next = unread.remove();
            try {
                Frame frame = framing.decode(next.passage().whole().bytes())
                        .orElseThrow(() -> new MalformedMessage("no frame"));
                read(Packet.of(frame, signed), next);
            } catch (MalformedMessage e) {
                unreadable = true;
            }
        }
    }

    private void read(Packet packet, Sending sending) {
        // A throttle may still let out a packet of the previous connection.
        if (packet.token() == previousToken) {
            return;
        }
        if (packet.token() != token) {
            previousToken = token;
            token = packet.token();
            reader = new MessageReader(this::addMessage);
        }
        reader.read(packet, sending);
    }

    private void addMessage(byte[] message, Carrier carrier) {
        int item = codec.decode(message).map(this::newestIn).orElse(0);
        if (item > newest) {
            newest = item;
            carriers.put(item, carrier);
        }
    }

    private int newestIn(Message message) {
        if (message instanceof Message.PeerUpdate update) {
            return update.buttons().last();
        } else if (message instanceof Message.RelayUpdate update) {
            return update.buttons().last();
        } else if (message instanceof Message.ClientInputs sent) {
            return sent.player() == sender ? sent.commands().last() : 0;
        }
        return message instanceof Message.Snapshot snapshot ? snapshot.ack() : 0;
    }
}
