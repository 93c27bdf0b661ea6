package synclab.net.internal.packet;

import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;

/**
 * The body of a heartbeat packet: a ping, or the answer that returns the ping's stamp.
 *
 * <pre>
 * | 0 for a ping, 1 for its answer | the pinger's clock in microseconds, u32 |
 * </pre>
 */
public record Ping(boolean answer, long stamp) {
    public static Ping read(ByteReader in) {
        return new Ping(in.u8("is_answer") != 0, in.u32("stamp"));
    }

    public byte[] toBytes() {
        return new ByteWriter(1 + Integer.BYTES).u8(answer ? 1 : 0).u32(stamp).toBytes();
    }
}
