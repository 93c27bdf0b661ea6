package synclab.net.internal.connection;

import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import synclab.core.wire.ByteReader;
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
 * caller (the higher address)                  listener
 *     CONNECT attempt n, every 250 ms    --->   the token proves that the caller knows the session
 *                                       <---   ACCEPT; any other packet with that token will do as well
 *     ...silence: each end gives up by its own timer...
 *     a packet with the old token        --->
 *                                       <---   DISCONNECT reset, so the caller goes on to attempt n + 1
 * </pre>
 *
 * <p>What is sent while the connection is down is dropped. The engines lose nothing by that: they number
 * their inputs, and repeat each until the other engine acknowledges it.
 */
final class Connection {
    private static final long RETRY_MICROS = 250_000;

    private enum State {
        DOWN,
        OPEN,
        CLOSED
    }

    private final Endpoint local;
    private final int peer;
    private final long session;
    private final boolean caller;
    private final @Nullable Signer signer;

    // What these have learned is about the link, so they outlive a reconnect.
    private final CongestionDetector detector;
    private final Throttle throttle = new Throttle(this::halfTheTimeoutMicros);
    private ConnectionAttempt circuit;
    private State state;
    private boolean wasOpen;
    private boolean everHeard;
    private long retryAtMicros;

    /** Both ends know the session beforehand, as from a lobby. One that is {@code open} needs no handshake. */
    Connection(Endpoint local, int peer, long session, boolean open) {
        this.local = local;
        this.peer = peer;
        this.session = session;
        this.caller = local.address > peer;
        this.signer = local.protocol.signed() ? new Signer(session) : null;
        this.detector = new CongestionDetector(local.protocol.modeOf(Channel.GAME) == Channel.Mode.RELIABLE);
        this.circuit = newCircuit(open || caller ? 1 : 0);
        this.state = open ? State.OPEN : State.DOWN;
        this.wasOpen = open;
    }

    int peer() {
        return peer;
    }

    boolean isOpen() {
        return state == State.OPEN;
    }

    void send(int channel, byte[] message) {
        if (state == State.OPEN) {
            circuit.send(channel, message);
        }
    }

    int room() {
        return state == State.OPEN ? circuit.room() : Integer.MAX_VALUE;
    }

    /** Any datagram from the peer's address has taken up the link, even one that is damaged or of an old attempt. */
    void onArrival(int bytes, boolean marked) {
        long now = local.time.nowMicros();
        detector.onPacket(now, bytes, marked);
        OptionalLong arriving = detector.takeComplaint();
        if (arriving.isPresent() && state != State.CLOSED) {
            // The way back is likely to be as narrow, and this end's own flood would crowd the complaint out.
            if (!throttle.isOn()) {
                circuit.slowTo(arriving.getAsLong());
            }
            circuit.complain(new SlowDownRequest(arriving.getAsLong()));
        }
    }

    /** Says goodbye. If that is lost, the other end finds out by its timeout. */
    void close() {
        if (state == State.OPEN) {
            sendDisconnect(Cause.LEFT);
        }
        circuit.stop();
        state = State.CLOSED;
    }

    void poll(long nowMicros) {
        if (state == State.OPEN && local.liveness.isDead(peer, nowMicros, circuit.heartbeat.timeoutMicros())) {
            giveUp(Cause.TIMEOUT);
        }
        if (state == State.OPEN) {
            circuit.heartbeat.poll();
            // Heartbeats begin with the first packet heard. But the other end may have heard this one and since
            // given up, and it says so only in answer.
            if (!everHeard && circuit.hasFallenSilent()) {
                circuit.heartbeat.ping();
            }
        } else if (state == State.DOWN && caller && nowMicros >= retryAtMicros) {
            circuit.emit(PacketType.CONNECT, HandshakeFormat.connect(circuit.attempt));
            // These are all that the listener hears until its answer is back, so they must outpace its timeout.
            retryAtMicros = nowMicros + Math.min(RETRY_MICROS, circuit.heartbeat.timeoutMicros() / 3);
        }
    }

    /** Gives the reason if the packet is thrown away. The signature comes first, so a forgery changes nothing. */
    Optional<Flaw> receive(Packet packet) {
        if (signer != null && !signer.verifies(peer, packet)) {
            return Optional.of(Flaw.BAD_SIGNATURE);
        }
        boolean fresh = state != State.CLOSED && startsNewAttempt(packet);
        if (state == State.CLOSED || packet.token() != circuit.token) {
            return Optional.of(Flaw.WRONG_TOKEN);
        }
        if (signer != null && !circuit.seen.accept(packet.sequence())) {
            return Optional.of(Flaw.REPLAYED);
        }
        if (packet.type() == PacketType.DISCONNECT) {
            giveUp(HandshakeFormat.readCause(new ByteReader(packet.body())));
        } else if (state == State.OPEN || caller || fresh) {
            accept(packet);
        } else {
            sendDisconnect(Cause.RESET);
            return Optional.of(Flaw.WRONG_TOKEN);
        }
        return Optional.empty();
    }

    private boolean startsNewAttempt(Packet packet) {
        int attempt = caller || packet.type() != PacketType.CONNECT
                ? 0
                : HandshakeFormat.readAttempt(new ByteReader(packet.body()));
        if (attempt <= circuit.attempt || packet.token() != Packet.tokenOf(session, attempt, signer)) {
            return false;
        }
        giveUp(Cause.RESET);
        circuit = newCircuit(attempt);
        return true;
    }

    private void accept(Packet packet) {
        boolean opening = state == State.DOWN;
        state = State.OPEN;
        everHeard = true;
        local.liveness.heard(peer, local.time.nowMicros());
        if (packet.type() == PacketType.CONNECT) {
            // Every time: a repeat means that the last answer was lost.
            circuit.emit(PacketType.ACCEPT, new byte[0]);
        }
        if (opening) {
            local.events.accept(new NetEvent.Connected(peer, wasOpen));
            wasOpen = true;
            local.listener.onOpen(peer);
        }
        if (packet.type() == PacketType.HEARTBEAT && SlowDownRequest.isIn(packet.body())) {
            circuit.slowTo(SlowDownRequest.read(new ByteReader(packet.body())).bitsPerSecond());
        } else if (packet.type() == PacketType.HEARTBEAT) {
            circuit.heartbeat.receive(Ping.read(new ByteReader(packet.body())));
        } else if (packet.type() != PacketType.CONNECT && packet.type() != PacketType.ACCEPT) {
            circuit.transport.receive(packet.type(), new ByteReader(packet.body()));
        }
    }

    private void giveUp(Cause cause) {
        if (state == State.OPEN) {
            local.events.accept(new NetEvent.Disconnected(peer, cause));
        }
        circuit.stop();
        local.liveness.forget(peer);
        state = cause == Cause.LEFT ? State.CLOSED : State.DOWN;
        if (caller) {
            circuit = newCircuit(circuit.attempt + 1);
        }
    }

    private long halfTheTimeoutMicros() {
        return circuit.heartbeat.timeoutMicros() / 2;
    }

    private ConnectionAttempt newCircuit(int attempt) {
        return new ConnectionAttempt(local, peer, session, attempt, signer, detector, throttle);
    }

    private void sendDisconnect(Cause cause) {
        circuit.emit(PacketType.DISCONNECT, HandshakeFormat.disconnect(cause));
    }
}
