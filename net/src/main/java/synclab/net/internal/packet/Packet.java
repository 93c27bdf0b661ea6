package synclab.net.internal.packet;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;
import synclab.core.internal.BigEndian;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.core.wire.MalformedMessage;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.PacketType;
import synclab.net.Transit;

/**
 * A {@link Frame} that belongs to a connection. Its payload is:
 *
 * <pre>
 * | token u32 | body | signature, 16 bytes, if packets are signed |
 * </pre>
 *
 * <p>It is kept as the bytes of the whole frame, and each field is read where it lies. So, as in a real network stack, a
 * message is copied once on its way out and once on its way in, however many headers it has.
 */
public final class Packet {
    public static final byte[] UNSIGNED = {};

    private static final int TOKEN_AT = CrcFraming.PAYLOAD_AT;
    private static final int BODY_AT = TOKEN_AT + Integer.BYTES;
    private static final @Nullable PacketType[] TYPES_BY_CODE = typesByCode();

    private final PacketType type;
    private final byte[] frame;
    private final int bodyEnd;

    public Packet(PacketType type, long sequence, long token, byte[] body, byte[] signature) {
        this(
                type,
                begin(type, sequence, token, body.length + signature.length)
                        .bytes(body)
                        .bytes(signature)
                        .u32(0)
                        .toBytes(),
                signature.length);
    }

    /** An unsigned packet whose body is this piece. */
    public Packet(PacketType type, long sequence, long token, MessagePiece piece) {
        this(
                type,
                piece.writeTo(begin(type, sequence, token, piece.size())).u32(0).toBytes(),
                0);
    }

    private Packet(PacketType type, byte[] frame, int signatureBytes) {
        this.type = type;
        this.frame = frame;
        this.bodyEnd = frame.length - CrcFraming.CRC_BYTES - signatureBytes;
        if (bodyEnd < BODY_AT) {
            throw new MalformedMessage("cut short");
        }
    }

    /** The type whose {@link PacketType#code} this is, if there is one. */
    public static Optional<PacketType> typeOf(int code) {
        return Optional.ofNullable(findType(code));
    }

    /** The command in a datagram's header, or empty if it has no valid one. The CRC is not checked. */
    public static Optional<PacketType> typeIn(byte[] datagram) {
        return datagram.length < CrcFraming.SEQUENCE_AT
                ? Optional.empty()
                : typeOf(BigEndian.u16(datagram, CrcFraming.COMMAND_AT));
    }

    /** The size on a link of a packet with this much body, counting every header and the signature. */
    public static int bytesOnWire(int bodyBytes, boolean signed) {
        return Transit.HEADER_BYTES + Framing.OVERHEAD + Integer.BYTES + bodyBytes + (signed ? Signer.BYTES : 0);
    }

    /**
     * The token that marks the packets of one attempt at a connection. Someone who cannot see the traffic cannot guess
     * it. When packets are signed, the {@link Signer} makes the token: the session is then the signing key, and
     * {@link Hash} can be run backwards, which would give half of that key away.
     */
    public static long tokenOf(long session, int attempt, @Nullable Signer signer) {
        return signer == null ? Hash.of(session, attempt) & 0xFFFF_FFFFL : signer.token(attempt);
    }

    /**
     * The packet in a datagram, or null if the framing finds it damaged. Throws {@link MalformedMessage} if it is a
     * frame but no packet. A lab's framing has to be given frames, which costs some copies.
     */
    public static @Nullable Packet in(byte[] datagram, Framing framing, boolean signed) {
        if (!(framing instanceof CrcFraming)) {
            return framing.decode(datagram).map(frame -> of(frame, signed)).orElse(null);
        }
        return CrcFraming.isIntact(datagram)
                ? new Packet(
                        knownType(BigEndian.u16(datagram, CrcFraming.COMMAND_AT)), datagram, signed ? Signer.BYTES : 0)
                : null;
    }

    public static Packet of(Frame frame, boolean signed) {
        return read(frame.command(), frame.sequence(), new ByteReader(frame.payload()), signed);
    }

    static Packet read(int command, long sequence, ByteReader payload, boolean signed) {
        return new Packet(
                knownType(command),
                sequence,
                payload.u32("token"),
                payload.bytes("body", payload.remaining() - (signed ? Signer.BYTES : 0)),
                signed ? payload.bytes("hmac", Signer.BYTES) : UNSIGNED);
    }

    public PacketType type() {
        return type;
    }

    /** Counts the packets that the sender has sent with this token. */
    public long sequence() {
        return BigEndian.u32(frame, CrcFraming.SEQUENCE_AT);
    }

    public long token() {
        return BigEndian.u32(frame, TOKEN_AT);
    }

    /** A copy of the body. */
    public byte[] body() {
        return Arrays.copyOfRange(frame, BODY_AT, bodyEnd);
    }

    /** Reads the body where it lies. */
    public ByteReader readBody() {
        return new ByteReader(frame, BODY_AT, bodyEnd);
    }

    public byte[] signature() {
        return Arrays.copyOfRange(frame, bodyEnd, frame.length - CrcFraming.CRC_BYTES);
    }

    public Frame toFrame() {
        return CrcFraming.fieldsOf(frame);
    }

    public byte[] toDatagram(Framing framing) {
        return framing instanceof CrcFraming ? CrcFraming.seal(frame) : framing.encode(toFrame());
    }

    private static ByteWriter begin(PacketType type, long sequence, long token, int bytesAfterToken) {
        return CrcFraming.begin(type.code(), sequence, Integer.BYTES + bytesAfterToken)
                .u32(token);
    }

    private static PacketType knownType(int code) {
        PacketType type = findType(code);
        if (type == null) {
            throw new MalformedMessage("unknown command");
        }
        return type;
    }

    private static @Nullable PacketType findType(int code) {
        return 0 <= code && code < TYPES_BY_CODE.length ? TYPES_BY_CODE[code] : null;
    }

    private static @Nullable PacketType[] typesByCode() {
        @Nullable PacketType[] types = new PacketType[0];
        for (PacketType type : PacketType.values()) {
            types = Arrays.copyOf(types, Math.max(types.length, type.code() + 1));
            types[type.code()] = type;
        }
        return types;
    }
}
