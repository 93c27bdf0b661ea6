package synclab.net.internal.connection;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.net.Channel;
import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.Protocol;
import synclab.net.TcpRecovery;
import synclab.net.internal.congestion.Backpressure;
import synclab.net.internal.congestion.CongestionDetector;
import synclab.net.internal.congestion.Throttle;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.Packet;
import synclab.net.internal.packet.Reassembler;
import synclab.net.internal.packet.ReplayWindow;
import synclab.net.internal.packet.Signer;
import synclab.net.internal.packet.SlowDownRequest;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.time.EventQueue.Phase;
import synclab.net.internal.transport.Transport;
import synclab.net.internal.transport.tcp.ClassicTcp;
import synclab.net.internal.transport.tcp.TcpTransport;
import synclab.net.internal.transport.tcp.modern.ModernTcp;
import synclab.net.internal.transport.udp.KcpTransport;
import synclab.net.internal.transport.udp.UdpTransport;

/**
 * A {@link Connection} from one handshake to the next: its token, and every counter, timer and buffer. A reconnect
 * makes a new one, so nothing can survive it by mistake, and the old one's packets bear the wrong token.
 */
final class ConnectionAttempt implements Transport.Port {
    /** As with a full socket buffer, a game message is dropped beyond this. The engines repeat it anyway. */
    private static final int MAX_GAME_BACKLOG = 16 << 10;

    private static final int MAX_CALL_BACKLOG = 4 << 20;

    /**
     * Under the throttle, the longest that a packet should take to go out. A request to slow down may be waiting behind
     * it.
     */
    private static final long MAX_PACKET_MICROS = 500_000;

    /** Under the throttle, the longest that a whole game message should take to go out. */
    private static final long MAX_MESSAGE_MICROS = 2_000_000;

    private static final int BACKOFF_JITTER_MICROS = 1_000_000;

    /** Any smaller, and a packet would be mostly headers. */
    private static final int MIN_PIECE_BYTES = 128;

    /** Counts the attempts from 1. It is 0 at a listener that is still waiting for its first CONNECT. */
    final int number;

    final long token;
    final Heartbeat heartbeat;
    final ReplayWindow replayWindow = new ReplayWindow();
    final Transport transport;

    private final Endpoint local;
    private final int peer;
    private final @Nullable Signer signer;
    private final CongestionDetector detector;
    private final Throttle throttle;
    private final Backpressure backpressure;
    private final Alarm alarm;
    private final int[] messagesSent = new int[Channel.COUNT];
    private final @Nullable Reassembler[] reassemblers = new Reassembler[Channel.COUNT];
    private long packetsSent;
    private long lastSentMicros;

    ConnectionAttempt(
            Endpoint local,
            int peer,
            long session,
            int number,
            @Nullable Signer signer,
            CongestionDetector detector,
            Throttle throttle) {
        this.local = local;
        this.peer = peer;
        this.number = number;
        this.token = Packet.tokenOf(session, number, signer);
        this.signer = signer;
        this.heartbeat = new Heartbeat(local, this, throttle);
        this.transport = openTransport(local.protocol);
        this.detector = detector;
        this.throttle = throttle;
        this.backpressure = new Backpressure(transport, throttle);
        this.alarm = new Alarm(local.time, transport::wake);
    }

    void send(int channel, byte[] message) {
        boolean expendable = channel == Channel.GAME && local.listener.repeatsLostMessages();
        if (message.length <= MessagePiece.MAX_BYTES && transport.passesStraightThrough(channel)) {
            MessagePiece whole = new MessagePiece(channel, ++messagesSent[channel], 0, 1, message);
            transmit(datagramOf(new Packet(typeOf(channel), nextSequence(), token, whole)));
        } else if (transport.backlogBytes(channel) > (expendable ? MAX_GAME_BACKLOG : MAX_CALL_BACKLOG)
                || message.length > MessagePiece.MAX_COUNT * MessagePiece.MAX_BYTES) {
            report(new NetEvent.Overflowed(peer, channel));
        } else {
            transport.send(MessagePiece.split(channel, ++messagesSent[channel], message, pieceBytes()));
        }
        if (channel == Channel.GAME) {
            backpressure.onSent();
        }
    }

    int room() {
        return backpressure.room(nowMicros(), MAX_MESSAGE_MICROS);
    }

    /**
     * Throttles to this rate. Game messages that were queued at full speed could now take minutes to send, so all but
     * the newest, which replaces them, are abandoned.
     */
    void slowTo(long bitsPerSecond) {
        if (!throttle.isOn() && local.listener.repeatsLostMessages()) {
            transport.abandonGameMessagesBefore(messagesSent[Channel.GAME]);
        }
        throttle.slowTo(nowMicros(), bitsPerSecond);
    }

    /**
     * Unlike other control packets, this one is never dropped by the throttle, because it is what ends the congestion.
     */
    void requestSlowDown(SlowDownRequest request) {
        byte[] body = request.toBytes();
        transmitAt(throttle.book(nowMicros(), bytesOnWire(body)), PacketType.HEARTBEAT, body);
    }

    /** Whether it has sent something, and then nothing for a heartbeat's interval. */
    boolean hasStoppedSending() {
        return packetsSent > 0 && nowMicros() - lastSentMicros >= local.protocol.heartbeatMicros();
    }

    /** Stops resending. */
    void stop() {
        alarm.cancel();
    }

    @Override
    public void emit(PacketType type, byte[] body) {
        if (!throttle.isOn()) {
            transmit(type, body);
        } else if (throttle.admitsControl(nowMicros(), bytesOnWire(body))) {
            transmitAt(throttle.book(nowMicros(), bytesOnWire(body)), type, body);
        }
    }

    @Override
    public void emitData(PacketType type, byte[] body) {
        if (throttle.isOn()) {
            transmitAt(
                    throttle.bookData(nowMicros(), bytesOnWire(body), heartbeat.shortestRoundTripMicros()), type, body);
        } else {
            transmit(type, body);
        }
    }

    @Override
    public boolean isThrottled() {
        return throttle.isOn();
    }

    @Override
    public boolean hasBeenCongested() {
        return throttle.hasEverBeenOn();
    }

    @Override
    public long nextTurnMicros() {
        return throttle.nextTurnMicros();
    }

    /**
     * TCP takes no round-trip sample from a resend, so under steady loss its timeout can double up to a minute and stay
     * there. Heartbeats keep measuring the link, so once the engine is being held back they set a limit.
     */
    @Override
    public long longestBackoffMicros() {
        if (!backpressure.isEngaged() || heartbeat.shortestRoundTripMicros() == 0) {
            return Long.MAX_VALUE;
        }
        // Resends at a fixed interval could keep in step with the heartbeats, and find the queue full every time.
        int jitter = Hash.pick(Hash.of(token, nowMicros()), BACKOFF_JITTER_MICROS);
        return 2 * Math.max(MAX_MESSAGE_MICROS, heartbeat.answerWaitMicros()) - jitter;
    }

    /** Pieces shrink on a slow link. The other end hears nothing while a packet is crossing, and must not time out. */
    @Override
    public int pieceBytes() {
        if (!throttle.isOn()) {
            return MessagePiece.MAX_BYTES;
        }
        int bytes = throttle.bytesIn(Math.min(MAX_PACKET_MICROS, heartbeat.timeoutMicros() / 3));
        return Math.max(MIN_PIECE_BYTES, Math.min(bytes, MessagePiece.MAX_BYTES));
    }

    private Transport openTransport(Protocol protocol) {
        return switch (protocol.transport()) {
            case UDP -> new UdpTransport(this, protocol);
            case TCP ->
                new TcpTransport(
                        this,
                        protocol.parts().framing().get(),
                        protocol.tcpRecovery() == TcpRecovery.MODERN ? new ModernTcp(this) : new ClassicTcp(this));
            case KCP -> new KcpTransport(this, protocol.parts().receiver());
        };
    }

    private int bytesOnWire(byte[] body) {
        return Packet.bytesOnWire(body.length, signer != null);
    }

    private void transmitAt(long micros, PacketType type, byte[] body) {
        local.time.schedule(micros, Phase.TIMER, () -> transmit(type, body));
    }

    private void transmit(PacketType type, byte[] body) {
        transmit(datagramOf(new Packet(type, nextSequence(), token, body, Packet.UNSIGNED)));
    }

    private void transmit(byte[] datagram) {
        lastSentMicros = nowMicros();
        local.uplink.send(peer, datagram);
    }

    private long nextSequence() {
        return ++packetsSent & 0xFFFF_FFFFL;
    }

    private byte[] datagramOf(Packet packet) {
        return (signer == null ? packet : signer.sign(local.address, packet)).toDatagram(local.framing);
    }

    @Override
    public void deliver(MessagePiece piece) {
        Reassembler reassembler = reassemblers[piece.channel()];
        if (reassembler == null) {
            reassembler = new Reassembler(local.protocol.modeOf(piece.channel()) == Channel.Mode.UNRELIABLE_ORDERED);
            reassemblers[piece.channel()] = reassembler;
        }
        Optional<byte[]> whole = reassembler.add(piece);
        if (piece.channel() == Channel.GAME) {
            detector.onPiece(nowMicros(), piece, whole.isPresent());
        }
        if (whole.isPresent()) {
            local.listener.onMessage(peer, piece.channel(), whole.get());
        }
    }

    @Override
    public long nowMicros() {
        return local.time.nowMicros();
    }

    @Override
    public void wakeBy(long micros) {
        alarm.ringBy(micros);
    }

    @Override
    public PacketType typeOf(int channel) {
        return channel == Channel.GAME ? local.gameType : PacketType.CALL;
    }

    @Override
    public void report(NetEvent event) {
        local.events.accept(event);
    }

    @Override
    public int peer() {
        return peer;
    }
}
