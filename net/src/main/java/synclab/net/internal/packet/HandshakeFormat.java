package synclab.net.internal.packet;

import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.net.NetEvent.Cause;

/**
 * Writes and reads the bodies of the packets that open and close a connection. An ACCEPT has no body.
 *
 * <pre>
 * CONNECT     | number of the attempt, a varint |
 * DISCONNECT  | cause u8 |
 * </pre>
 */
public final class HandshakeFormat {
    private static final List<Cause> CAUSES = List.of(Cause.values());

    private HandshakeFormat() {}

    public static byte[] connect(int attempt) {
        return new ByteWriter().varint(attempt).toBytes();
    }

    public static int readAttempt(ByteReader in) {
        return in.varint("attempt");
    }

    public static byte[] disconnect(Cause cause) {
        return new ByteWriter().choice(cause, CAUSES).toBytes();
    }

    public static Cause readCause(ByteReader in) {
        return in.choice("cause", CAUSES);
    }
}
