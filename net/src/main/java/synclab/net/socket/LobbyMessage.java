package synclab.net.socket;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.core.wire.MalformedMessage;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.NetParts;
import synclab.net.PacketType;

/**
 * The messages exchanged before a game, each in one {@link Frame}. The guest asks again and again, and the host only
 * answers, so loss needs no handling. Only a goodbye is not repeated: if it is lost, the other end times out.
 *
 * <pre>
 * JOIN     | version u16 | nonce u64 | session u64 | bytes of the scenario held u32 | zeros |
 * WELCOME  | nonce u64 | status u8 | seat u8 | session u64 | scenario's size u32 | offset u32 | part of it |
 * </pre>
 */
sealed interface LobbyMessage {
    int VERSION = 1;
    int PART_BYTES = 1000;

    /**
     * A request is padded to be larger than any answer. Otherwise someone could forge a victim's address on small
     * requests, and have the host flood the victim with large answers.
     */
    int JOIN_BYTES = 1100;

    /** A guest says goodbye by sending this as the number of bytes that it holds. No scenario is that long. */
    long LEAVING = 0xFFFF_FFFFL;

    Framing FRAMING = NetParts.STANDARD.framing().get();

    /**
     * A guest's request. The host repeats the nonce, which proves that its answer is to this request. The guest repeats
     * the session, which proves that it received an answer.
     */
    record Join(int version, long nonce, long session, long held) implements LobbyMessage {
        byte[] toDatagram() {
            byte[] fields = new ByteWriter()
                    .u16(version)
                    .u64(nonce)
                    .u64(session)
                    .u32(held)
                    .toBytes();
            return FRAMING.encode(new Frame(PacketType.JOIN.code(), 0, Arrays.copyOf(fields, JOIN_BYTES)));
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // None is changed or compared.
    record Welcome(long nonce, Lobby.Status status, int seat, long session, long size, long offset, byte[] part)
            implements LobbyMessage {
        byte[] toDatagram() {
            ByteWriter out = new ByteWriter()
                    .u64(nonce)
                    .choice(status, List.of(Lobby.Status.values()))
                    .u8(seat)
                    .u64(session)
                    .u32(size)
                    .u32(offset)
                    .bytes(part);
            return FRAMING.encode(new Frame(PacketType.WELCOME.code(), 0, out.toBytes()));
        }
    }

    static Optional<LobbyMessage> read(byte[] datagram) {
        try {
            return FRAMING.decode(datagram).flatMap(frame -> read(frame.command(), new ByteReader(frame.payload())));
        } catch (MalformedMessage e) {
            return Optional.empty();
        }
    }

    private static Optional<LobbyMessage> read(int command, ByteReader in) {
        if (command == PacketType.JOIN.code() && in.remaining() >= JOIN_BYTES) {
            return Optional.of(new Join(in.u16("version"), in.u64("nonce"), in.u64("session"), in.u32("held")));
        } else if (command == PacketType.WELCOME.code()) {
            return Optional.of(new Welcome(
                    in.u64("nonce"),
                    in.choice("status", List.of(Lobby.Status.values())),
                    in.u8("seat"),
                    in.u64("session"),
                    in.u32("size"),
                    in.u32("offset"),
                    in.bytes("part", in.remaining())));
        }
        return Optional.empty();
    }
}
