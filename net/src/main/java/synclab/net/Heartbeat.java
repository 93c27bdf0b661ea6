package synclab.net;

import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.net.VirtualTime.Phase;

/**
 * Keeps a quiet connection alive, and samples its round trip: each heartbeat is answered with its own stamp.
 *
 * <pre>
 * | 0 for a ping, 1 for its answer | the pinger's clock in microseconds, u32 |
 * </pre>
 *
 * <p>A fixed timeout must allow for the worst link. The adaptive one waits out one heartbeat interval,
 * then pings three times, each for as long as an answer should take on this link.
 */
final class Heartbeat {
    private static final int PROBES = 3;

    record Beat(boolean answer, long stamp) {
        static Beat read(ByteReader in) {
            return new Beat(in.u8("is_answer") != 0, in.u32("stamp"));
        }

        byte[] toBytes() {
            return new ByteWriter().u8(answer ? 1 : 0).u32(stamp).toBytes();
        }
    }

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

    /** The link's own round trip, with as little time in queues as has been seen; 0 if there is no sample yet. */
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
        port.emit(PacketType.HEARTBEAT, new Beat(false, lastPingMicros).toBytes());
    }

    void receive(Beat beat) {
        if (beat.answer()) {
            long micros = (port.nowMicros() - beat.stamp()) & 0xFFFF_FFFFL;
            shortestMicros = shortestMicros == 0 ? micros : Math.min(shortestMicros, micros);
            timer.sample(micros);
            port.report(new NetEvent.RoundTrip(port.peer(), micros));
        } else {
            local.time.schedule(
                    port.nowMicros(),
                    Phase.TIMER,
                    () -> port.emit(PacketType.HEARTBEAT, new Beat(true, beat.stamp()).toBytes()));
        }
    }
}
