package synclab.net.internal.connection;

import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.internal.packet.Ping;
import synclab.net.internal.time.EventQueue.Phase;
import synclab.net.internal.transport.RoundTripTimer;
import synclab.net.internal.transport.Transport;

/**
 * Keeps a quiet connection alive, and samples its round trip: each heartbeat is answered with its own stamp.
 *
 * <p>A fixed timeout must allow for the worst link. The adaptive one waits out one heartbeat interval,
 * then pings three times, each for as long as an answer should take on this link.
 */
final class Heartbeat {
    private static final int PROBES = 3;

    private final Endpoint local;
    private final Transport.Port port;
    private final RoundTripTimer timer = RoundTripTimer.ofTcp();
    private long lastPingMicros;
    private long shortestMicros;

    Heartbeat(Endpoint local, Transport.Port port) {
        this.local = local;
        this.port = port;
    }

    long timeoutMicros() {
        return local.protocol.timeoutMicros().orElse(local.protocol.heartbeatMicros() + PROBES * timer.timeoutMicros());
    }

    /**
     * The shortest round trip of this connection attempt, which has the least queueing in it, or 0 before any sample.
     */
    long shortestRoundTripMicros() {
        return shortestMicros;
    }

    /** How long an answer may take on this link before it counts as lost. */
    long answerWaitMicros() {
        return timer.timeoutMicros();
    }

    void poll() {
        long now = port.nowMicros();
        boolean probe = local.protocol.timeoutMicros().isEmpty()
                && local.liveness.isDead(port.peer(), now, local.protocol.heartbeatMicros())
                && now - lastPingMicros >= timer.timeoutMicros();
        if (local.liveness.takeHeartbeatTurn(port.peer(), now) || probe) {
            ping();
        }
    }

    void ping() {
        lastPingMicros = port.nowMicros();
        port.emit(PacketType.HEARTBEAT, new Ping(false, lastPingMicros).toBytes());
    }

    void receive(Ping ping) {
        if (ping.answer()) {
            long micros = (port.nowMicros() - ping.stamp()) & 0xFFFF_FFFFL;
            shortestMicros = shortestMicros == 0 ? micros : Math.min(shortestMicros, micros);
            timer.sample(micros);
            port.report(new NetEvent.RoundTrip(port.peer(), micros));
        } else {
            local.time.schedule(
                    port.nowMicros(),
                    Phase.TIMER,
                    () -> port.emit(PacketType.HEARTBEAT, new Ping(true, ping.stamp()).toBytes()));
        }
    }
}
