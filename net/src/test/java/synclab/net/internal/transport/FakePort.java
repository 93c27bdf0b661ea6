package synclab.net.internal.transport;

import java.util.ArrayList;
import java.util.List;
import synclab.net.NetEvent;
import synclab.net.PacketType;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.time.Alarm;

/** A transport's surroundings, with a clock that the test sets. */
public final class FakePort implements Transport.Port {
    public final List<NetEvent> events = new ArrayList<>();
    private final List<byte[]> emitted = new ArrayList<>();
    private long millis;
    private long wakeMicros = Alarm.NEVER;

    public long millis() {
        return millis;
    }

    public void setMillis(long millis) {
        this.millis = millis;
    }

    /** The moment last asked for with {@link #wakeBy}. */
    public long wakeMicros() {
        return wakeMicros;
    }

    /** The bodies sent since the last call. */
    public List<byte[]> take() {
        List<byte[]> taken = List.copyOf(emitted);
        emitted.clear();
        return taken;
    }

    @Override
    public long nowMicros() {
        return 1000 * millis;
    }

    @Override
    public void emit(PacketType type, byte[] body) {
        emitted.add(body);
    }

    @Override
    public void deliver(MessagePiece piece) {}

    @Override
    public void wakeBy(long micros) {
        wakeMicros = micros;
    }

    @Override
    public PacketType typeOf(int channel) {
        return PacketType.INPUT;
    }

    @Override
    public void report(NetEvent event) {
        events.add(event);
    }

    @Override
    public int peer() {
        return 1;
    }
}
