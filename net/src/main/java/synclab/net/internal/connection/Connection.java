package synclab.net.internal.connection;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import synclab.net.Channel;
import synclab.net.NetEvent;
import synclab.net.NetEvent.Cause;
import synclab.net.NetEvent.Flaw;
import synclab.net.PacketType;
import synclab.net.internal.congestion.CongestionDetector;
import synclab.net.internal.congestion.Throttle;
import synclab.net.internal.packet.HandshakeFormat;
import synclab.net.internal.packet.Packet;
import synclab.net.internal.packet.Ping;
import synclab.net.internal.packet.Signer;
import synclab.net.internal.packet.SlowDownRequest;

/**
 * Decides whether two machines are connected, and connects them again when they are not.
 *
 * <pre>
 * initiator (the higher address)               listener
 *     CONNECT attempt n, every 250 ms    --->   the token proves that the initiator knows the session
 *                                       <---   ACCEPT; any other packet with that token will do as well
 *     ...silence: each end gives up by its own timer...
 *     a packet with the old token        --->
 *                                       <---   DISCONNECT reset, so the initiator goes on to attempt n + 1
 * </pre>
 *
 * <p>What is sent while the connection is down is dropped. The engines lose nothing by that: they number
 * their inputs, and repeat each until the other engine acknowledges it.
 */
final class Connection {
    private static final long RETRY_MICROS = 250_000;

    private enum ConnectionState {
        DOWN,
        OPEN,
        CLOSED
    }

    private final Endpoint local;
    private final int peer;
    private final long session;
    private final boolean initiator;
    private final @Nullable Signer signer;

    // These two describe the link itself, so they are kept across reconnects.
    private final CongestionDetector detector;
    private final Throttle throttle;
    private ConnectionAttempt current;
    private ConnectionState state;
    private boolean wasOpen;
    private boolean everHeard;
    private long retryAtMicros;
    /** A standby connection starts no handshake until its node first wants to send on it. */
    private boolean standingBy;

    /** Both ends know the session beforehand, as from a lobby. An {@code open} connection needs no handshake. */
    Connection(Endpoint local, int peer, long session, boolean open) {
        this.local = local;
        this.peer = peer;
        this.session = session;
        this.initiator = local.address > peer;
        this.signer = local.protocol.signed() ? new Signer(session) : null;
        boolean shared = local.sharesPathTo(peer);
        this.detector = new CongestionDetector(shared || local.protocol.modeOf(Channel.GAME) == Channel.Mode.RELIABLE);
        this.throttle = new Throttle(this::halfTheTimeoutMicros, shared);
        this.current = newAttempt(open || initiator ? 1 : 0);
        this.state = open ? ConnectionState.OPEN : ConnectionState.DOWN;
        this.wasOpen = open;
    }

    void standBy() {
        standingBy = true;
    }

    int peer() {
        return peer;
    }

    boolean isOpen() {
        return state == ConnectionState.OPEN;
    }

    void send(int channel, byte[] message) {
        standingBy = false;
        if (state == ConnectionState.OPEN) {
            current.send(channel, message);
        }
    }

    int room() {
        standingBy = false;
        return state == ConnectionState.OPEN ? current.room() : Integer.MAX_VALUE;
    }

    /** Checks for congestion. Every datagram counts, because even a damaged or outdated one has used the link. */
    void onArrival(int bytes, boolean marked) {
        long now = local.time.nowMicros();
        detector.onPacket(now, bytes, marked);
        OptionalLong arriving = detector.takeSlowDownRate();
        if (arriving.isPresent() && state != ConnectionState.CLOSED) {
            // The link back is probably as narrow. Slow this end too, or its packets would crowd out the request.
            if (!throttle.isOn()) {
                current.slowTo(arriving.getAsLong());
            }
            current.requestSlowDown(new SlowDownRequest(arriving.getAsLong()));
        }
    }

    /** Says goodbye. If that is lost, the other end finds out by its timeout. */
    void close() {
        if (state == ConnectionState.OPEN) {
            sendDisconnect(Cause.LEFT);
        }
        current.stop();
        state = ConnectionState.CLOSED;
    }

    void poll(long nowMicros) {
        if (state == ConnectionState.OPEN
                && local.liveness.isDead(peer, nowMicros, current.heartbeat.timeoutMicros())) {
            giveUp(Cause.TIMEOUT);
        }
        if (state == ConnectionState.OPEN) {
            current.heartbeat.poll();
            // Heartbeats only start once the peer has been heard. If the peer timed out before then, it will say so
            // only in answer to a packet, so keep sending it some.
            if (!everHeard && current.hasStoppedSending()) {
                current.heartbeat.ping();
            }
        } else if (state == ConnectionState.DOWN && initiator && !standingBy && nowMicros >= retryAtMicros) {
            current.emit(PacketType.CONNECT, HandshakeFormat.connect(current.number));
            // The listener hears nothing else until its ACCEPT arrives, so retry before it can time out.
            retryAtMicros = nowMicros + Math.min(RETRY_MICROS, current.heartbeat.timeoutMicros() / 3);
        }
    }

    /** Handles a packet, or returns why not. The signature is checked first, so a forgery changes nothing. */
    Optional<Flaw> receive(Packet packet) {
        if (signer != null && !signer.verifies(peer, packet)) {
            return Optional.of(Flaw.BAD_SIGNATURE);
        }
        boolean fresh = state != ConnectionState.CLOSED && startsNewAttempt(packet);
        if (state == ConnectionState.CLOSED || packet.token() != current.token) {
            return Optional.of(Flaw.WRONG_TOKEN);
        }
        if (signer != null && !current.replayWindow.accept(packet.sequence())) {
            return Optional.of(Flaw.REPLAYED);
        }
        if (packet.type() == PacketType.DISCONNECT) {
            giveUp(HandshakeFormat.readCause(packet.readBody()));
        } else if (state == ConnectionState.OPEN || initiator || fresh) {
            accept(packet);
        } else {
            sendDisconnect(Cause.RESET);
            return Optional.of(Flaw.WRONG_TOKEN);
        }
        return Optional.empty();
    }

    private boolean startsNewAttempt(Packet packet) {
        int attempt =
                initiator || packet.type() != PacketType.CONNECT ? 0 : HandshakeFormat.readAttempt(packet.readBody());
        if (attempt <= current.number || packet.token() != Packet.tokenOf(session, attempt, signer)) {
            return false;
        }
        giveUp(Cause.RESET);
        current = newAttempt(attempt);
        return true;
    }

    private void accept(Packet packet) {
        boolean opening = state == ConnectionState.DOWN;
        state = ConnectionState.OPEN;
        everHeard = true;
        local.liveness.heard(peer, local.time.nowMicros());
        if (packet.type() == PacketType.CONNECT) {
            // Answer every CONNECT, because a repeated one means that the last ACCEPT was lost.
            current.emit(PacketType.ACCEPT, new byte[0]);
        }
        if (opening) {
            local.events.accept(new NetEvent.Connected(peer, wasOpen));
            wasOpen = true;
            local.listener.onOpen(peer);
        }
        if (packet.type() == PacketType.HEARTBEAT && SlowDownRequest.isIn(packet.body())) {
            current.slowTo(SlowDownRequest.read(packet.readBody()).bitsPerSecond());
        } else if (packet.type() == PacketType.HEARTBEAT) {
            current.heartbeat.receive(Ping.read(packet.readBody()));
        } else if (packet.type() != PacketType.CONNECT && packet.type() != PacketType.ACCEPT) {
            current.transport.receive(packet.type(), packet.readBody());
        }
    }

    private void giveUp(Cause cause) {
        if (state == ConnectionState.OPEN) {
            local.events.accept(new NetEvent.Disconnected(peer, cause));
        }
        current.stop();
        local.liveness.forget(peer);
        state = cause == Cause.LEFT ? ConnectionState.CLOSED : ConnectionState.DOWN;
        if (initiator) {
            current = newAttempt(current.number + 1);
        }
    }

    private long halfTheTimeoutMicros() {
        return current.heartbeat.timeoutMicros() / 2;
    }

    private ConnectionAttempt newAttempt(int attempt) {
        return new ConnectionAttempt(local, peer, session, attempt, signer, detector, throttle);
    }

    private void sendDisconnect(Cause cause) {
        current.emit(PacketType.DISCONNECT, HandshakeFormat.disconnect(cause));
    }
}
