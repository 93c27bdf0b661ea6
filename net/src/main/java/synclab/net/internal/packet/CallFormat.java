package synclab.net.internal.packet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.net.Call;
import synclab.net.Procedure;

/**
 * Writes and reads a remote {@link Call}.
 *
 * <pre>
 * | procedure u8 | caller's address + 1, u8 | number, a varint | argument, as UTF-8 |
 * </pre>
 */
public final class CallFormat {
    private static final List<Procedure> PROCEDURES = List.of(Procedure.values());

    private CallFormat() {}

    public static Call read(ByteReader in) {
        Procedure procedure = in.choice("procedure", PROCEDURES);
        int caller = in.u8("caller") - 1;
        in.explain(caller);
        return new Call(
                procedure, caller, in.varint("call_number"), new String(in.bytes("argument", in.remaining()), UTF_8));
    }

    public static byte[] toBytes(Call call) {
        return new ByteWriter()
                .choice(call.procedure(), PROCEDURES)
                .u8(call.caller() + 1)
                .varint(call.number())
                .bytes(call.argument().getBytes(UTF_8))
                .toBytes();
    }
}
