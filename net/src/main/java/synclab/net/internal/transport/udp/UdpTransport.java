package synclab.net.internal.transport.udp;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.core.wire.MalformedMessage;
import synclab.net.Channel;
import synclab.net.PacketType;
import synclab.net.Protocol;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.Packet;
import synclab.net.internal.packet.SegmentBatch;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.time.RateLimit;
import synclab.net.internal.transport.Transport;

/**
 * Ten independent channels over plain datagrams. Each keeps its own order and resends its own losses, so
 * a stalled one holds up no other: the same idea as QUIC's streams. By default the game's channel adds
 * nothing at all, and is raw UDP.
 *
 * <p>It has no congestion window. Only the caps and the connection's throttle keep it from flooding a link.
 */
public final class UdpTransport implements Transport {
    private record ChannelLane(int number, Channel channel, Lane lane, RateLimit cap) {
        long dueMicros() {
            return Math.max(lane.dueMicros(), cap.freeMicros());
        }
    }

    private static final Comparator<ChannelLane> BY_PRIORITY = Comparator.comparingInt(
                    (ChannelLane entry) -> -entry.channel().priority())
            .thenComparingInt(ChannelLane::number);

    private final Port port;
    private final Protocol protocol;
    private final boolean[] reliableChannels = new boolean[Channel.COUNT];
    private final RateLimit connectionCap = new RateLimit();

    /** The channels that have been used, most urgent first. */
    private ChannelLane[] channels = {};

    public UdpTransport(Port port, Protocol protocol) {
        this.port = port;
        this.protocol = protocol;
        for (int number = 0; number < Channel.COUNT; number++) {
            reliableChannels[number] = protocol.modeOf(number) == Channel.Mode.RELIABLE;
        }
    }

    @Override
    public void send(List<MessagePiece> pieces) {
        int number = pieces.get(0).channel();
        // A congested link has room for few messages, and losing one piece would waste the time of all the others.
        boolean worthResending = number == Channel.GAME && pieces.size() > 1 && port.isThrottled();
        laneOf(number, worthResending || isReliable(number)).queue(pieces);
        wake();
    }

    /** It does in raw UDP: when the only lane in use is unreliable and idle, with no cap and no throttle. */
    @Override
    public boolean passesStraightThrough(int channel) {
        if (channels.length != 1 || protocol.sendKbps() != 0 || port.isThrottled()) {
            return false;
        }
        ChannelLane only = channels[0];
        return only.number() == channel
                && only.channel().capKbps() == 0
                && only.lane() instanceof UnreliableLane lane
                && !lane.hasUnsent();
    }

    @Override
    public void receive(PacketType type, ByteReader body) {
        switch (type) {
            case INPUT, STATE, CALL -> {
                MessagePiece piece = MessagePiece.read(body);
                if (isReliable(piece.channel())) {
                    throw new MalformedMessage("this channel is reliable");
                }
                port.deliver(piece);
            }
            case RELIABLE -> {
                SegmentBatch batch = SegmentBatch.read(body);
                boolean large = batch.channel() == SegmentBatch.LARGE_GAME_MESSAGES;
                int number = large ? Channel.GAME : batch.channel();
                if (!(laneOf(number, large || isReliable(number)) instanceof ReliableLane lane)) {
                    throw new MalformedMessage("this channel is unreliable");
                }
                port.wakeBy(port.nowMicros());
                lane.receive(batch);
            }
            default -> throw new MalformedMessage("not for this transport");
        }
    }

    @Override
    public void wake() {
        long now = port.nowMicros();
        long next = Alarm.NEVER;
        for (ChannelLane entry : channels) {
            while (entry.dueMicros() <= now && nextTurnMicros() <= now) {
                int bytes = Packet.bytesOnWire(entry.lane().sendNext(), protocol.signed());
                entry.cap().spend(now, bytes, entry.channel().capKbps());
                connectionCap.spend(now, bytes, protocol.sendKbps());
            }
            next = Math.min(next, entry.dueMicros());
        }
        port.wakeBy(Math.max(next, nextTurnMicros()));
    }

    @Override
    public int backlogBytes(int channel) {
        return laneOf(channel, isReliable(channel)).backlogBytes();
    }

    @Override
    public boolean hasUnsent(int channel) {
        for (ChannelLane entry : channels) {
            if (entry.number() == channel && entry.lane().hasUnsent()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void abandonGameMessagesBefore(int message) {
        for (ChannelLane entry : channels) {
            if (entry.lane() instanceof ReliableLane lane) {
                lane.abandonGameMessagesBefore(message);
            }
        }
    }

    private long nextTurnMicros() {
        return Math.max(connectionCap.freeMicros(), port.nextTurnMicros());
    }

    private boolean isReliable(int number) {
        return reliableChannels[number];
    }

    /** Finds or makes a channel's lane. The game's channel may have one of each kind, and they share its cap. */
    private Lane laneOf(int number, boolean reliable) {
        RateLimit cap = null;
        for (ChannelLane entry : channels) {
            if (entry.number() == number && entry.lane() instanceof ReliableLane == reliable) {
                return entry.lane();
            }
            cap = entry.number() == number ? entry.cap() : cap;
        }
        Channel channel = protocol.channels().get(number);
        Lane lane = reliable
                ? new ReliableLane(
                        port,
                        PacketType.RELIABLE,
                        isReliable(number) ? number : SegmentBatch.LARGE_GAME_MESSAGES,
                        protocol.parts().receiver())
                : new UnreliableLane(port);
        channels = Arrays.copyOf(channels, channels.length + 1);
        channels[channels.length - 1] = new ChannelLane(number, channel, lane, cap == null ? new RateLimit() : cap);
        Arrays.sort(channels, BY_PRIORITY);
        return lane;
    }
}
