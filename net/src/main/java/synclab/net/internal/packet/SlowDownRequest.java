package synclab.net.internal.packet;

import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;

/**
 * A receiver's report that the link is congested, with the rate at which packets are reaching it. It travels as a third
 * kind of heartbeat packet, so it never waits behind a stream's data.
 *
 * <pre>
 * | 2 | bits a second, u32 |
 * </pre>
 */
public record SlowDownRequest(long bitsPerSecond) {
    private static final int KIND = 2;

    public static boolean isIn(byte[] heartbeat) {
        return heartbeat.length > 0 && heartbeat[0] == KIND;
    }

    public static SlowDownRequest read(ByteReader in) {
        in.u8("slow_down");
        return new SlowDownRequest(in.u32("bits_per_second"));
    }

    public byte[] toBytes() {
        return new ByteWriter()
                .u8(KIND)
                .u32(Math.min(bitsPerSecond, 0xFFFF_FFFFL))
                .toBytes();
    }
}
