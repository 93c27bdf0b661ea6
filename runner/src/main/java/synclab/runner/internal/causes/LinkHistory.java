package synclab.runner.internal.causes;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import synclab.core.wire.Codec;
import synclab.core.wire.Message;
import synclab.net.internal.packet.Packet;

/**
 * One direction of a link: which message first carried each numbered item that may still be waited for. An item is an
 * input, a relay's frame, or a snapshot's acknowledgement of an input.
 */
final class LinkHistory {
    private final int sender;
    private final Codec codec;

    /** By the newest item in it: each message that held an item which no message before it had. */
    private final NavigableMap<Integer, Carrier> carriers = new TreeMap<>();

    private int newest;
    private MessageReader reader = new MessageReader(this::add);

    // Each connection has a token of its own, and starts its streams afresh.
    private long token = -1;
    private long previousToken = -1;

    LinkHistory(int sender, Codec codec) {
        this.sender = sender;
        this.codec = codec;
    }

    void read(Packet packet, Sending sending) {
        // A throttle may still let out a packet of the previous connection.
        if (packet.token() == previousToken) {
            return;
        }
        if (packet.token() != token) {
            previousToken = token;
            token = packet.token();
            reader = new MessageReader(this::add);
        }
        reader.read(packet, sending);
    }

    Optional<Carrier> firstCarrierOf(int item) {
        return Optional.ofNullable(carriers.ceilingEntry(item)).map(Map.Entry::getValue);
    }

    Optional<Sending> lossBlockingAt(long micros) {
        return reader.lossBlockingAt(micros);
    }

    void forgetBefore(int item, long micros) {
        while (!carriers.isEmpty() && carriers.firstKey() < item) {
            carriers.pollFirstEntry();
        }
        reader.forgetDeliveredBefore(micros);
    }

    private void add(byte[] message, Carrier carrier) {
        int item = codec.decode(message).map(this::newestIn).orElse(0);
        if (item > newest) {
            newest = item;
            carriers.put(item, carrier);
        }
    }

    private int newestIn(Message message) {
        if (message instanceof Message.PeerUpdate update) {
            return update.inputs().last();
        } else if (message instanceof Message.RelayUpdate update) {
            return update.frames().last();
        } else if (message instanceof Message.ClientInputs sent) {
            return sent.player() == sender ? sent.commands().last() : 0;
        }
        return ((Message.Snapshot) message).ack();
    }
}
