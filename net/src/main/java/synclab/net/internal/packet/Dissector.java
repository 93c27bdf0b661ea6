package synclab.net.internal.packet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import synclab.core.Run;
import synclab.core.wire.ByteReader;
import synclab.core.wire.Codec;
import synclab.core.wire.Label;
import synclab.core.wire.MalformedMessage;
import synclab.core.wire.Message;
import synclab.net.Channel;
import synclab.net.Dissection;
import synclab.net.Dissection.Cargo;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.PacketType;

/** Labels a packet layer by layer: a field that holds the next layer is replaced by that layer's own fields. */
public final class Dissector {
    private static final long WRAP_16 = 1L << 16;
    private static final long WRAP_32 = 1L << 32;

    private final boolean signed;
    private final Optional<Codec> codec;
    private final List<Cargo> cargo = new ArrayList<>();
    private final List<byte[]> wholeMessages = new ArrayList<>();

    /** The link to a relay carries the inputs of several pairs of players, and their numbers must not be mixed up. */
    private String inputStream = "inputs";

    public Dissector(boolean signed, Optional<Codec> codec) {
        this.signed = signed;
        this.codec = codec;
    }

    public Dissection dissect(byte[] datagram) {
        List<Label> labels = datagram(datagram);
        return new Dissection(labels, List.copyOf(cargo));
    }

    /** The engines' messages that are whole in this packet, in order. */
    public List<Message> messagesIn(byte[] datagram) {
        dissect(datagram);
        return wholeMessages.stream()
                .flatMap(bytes -> codec.flatMap(known -> known.decode(bytes)).stream())
                .toList();
    }

    private List<Label> datagram(byte[] bytes) {
        return new CrcFraming()
                .decode(bytes)
                .map(frame -> frame(
                        bytes,
                        payload -> Packet.typeOf(frame.command())
                                .filter(NatMessage::hasType)
                                .map(type -> natMessage(type, frame))
                                .orElseGet(() -> packet(frame))))
                .orElse(List.of());
    }

    private List<Label> natMessage(PacketType type, Frame frame) {
        return labelLayer(frame.payload(), "datagram", this::datagram, in -> {
            if (NatMessage.read(type, frame.sequence(), in) instanceof NatMessage.Relayed relayed) {
                inputStream = "inputs relayed for " + relayed.peer();
            }
        });
    }

    private static List<Label> frame(byte[] bytes, Function<byte[], List<Label>> payload) {
        return labelLayer(bytes, "payload", payload, in -> {
            int length = in.u16("length");
            Packet.typeOf(in.u16("command")).ifPresent(in::explain);
            in.u32("sequence");
            in.bytes("payload", length - Framing.OVERHEAD);
            in.explain(HexFormat.of().toHexDigits((int) in.u32("crc")));
        });
    }

    private List<Label> packet(Frame frame) {
        return labelLayer(
                frame.payload(),
                "body",
                body -> body(Packet.of(frame, signed)),
                in -> Packet.read(frame.command(), frame.sequence(), in, signed));
    }

    private List<Label> body(Packet packet) {
        byte[] body = packet.body();
        return switch (packet.type()) {
            case CONNECT -> ByteReader.labels(body, HandshakeFormat::readAttempt);
            case DISCONNECT -> ByteReader.labels(body, HandshakeFormat::readCause);
            case HEARTBEAT -> ByteReader.labels(body, SlowDownRequest.isIn(body) ? SlowDownRequest::read : Ping::read);
            case INPUT, STATE, CALL -> {
                addInputCargo(MessagePiece.read(new ByteReader(body)));
                yield piece(body);
            }
            case RELIABLE, KCP ->
                labelLayer(body, "piece", this::piece, in -> addSegmentCargo(packet, SegmentBatch.read(in)));
            case TCP, MODERN_TCP ->
                labelLayer(
                        body, "stream", this::stream, in -> addStreamCargo(packet, TcpSegment.read(packet.type(), in)));
            case ACCEPT, JOIN, WELCOME, LOOKUP, INTRODUCTION, PUNCH, RELAYED -> List.of();
        };
    }

    /** A segment need not start where a frame does. Only whole frames from its first byte on are labelled. */
    private List<Label> stream(byte[] bytes) {
        List<Label> labels = new ArrayList<>();
        int start = 0;
        while (bytes.length - start >= Framing.OVERHEAD) {
            int end = Math.min(bytes.length, start + CrcFraming.lengthAt(bytes, start));
            byte[] frame = Arrays.copyOfRange(bytes, start, end);
            if (new CrcFraming().decode(frame).isEmpty()) {
                break;
            }
            for (Label label : frame(frame, this::piece)) {
                labels.add(label.shifted(start));
            }
            start = end;
        }
        if (start < bytes.length) {
            labels.add(new Label(start, bytes.length - start, "stream", (bytes.length - start) + " bytes"));
        }
        return labels;
    }

    /** Only a message's first piece can be read without the others. */
    private List<Label> piece(byte[] bytes) {
        MessagePiece piece = MessagePiece.read(new ByteReader(bytes));
        return labelLayer(
                bytes, "message", message -> piece.index() > 0 ? List.of() : message(piece), MessagePiece::read);
    }

    private List<Label> message(MessagePiece piece) {
        if (piece.channel() != Channel.GAME) {
            return ByteReader.labels(piece.bytes(), CallFormat::read);
        }
        if (piece.count() == 1) {
            wholeMessages.add(piece.bytes());
        }
        return codec.map(known -> known.describe(piece.bytes())).orElse(List.of());
    }

    /**
     * Labels the fields that {@code decoder} reads. A field called {@code inner} holds the next layer, and is replaced
     * by the labels that {@code open} finds in it, if there are any.
     */
    private static List<Label> labelLayer(
            byte[] bytes, String inner, Function<byte[], List<Label>> open, Consumer<ByteReader> decoder) {
        List<Label> labels = new ArrayList<>();
        for (Label label : ByteReader.labels(bytes, decoder)) {
            List<Label> parts = label.name().equals(inner)
                    ? openOrNothing(open, Arrays.copyOfRange(bytes, label.offset(), label.offset() + label.length()))
                    : List.of();
            if (parts.isEmpty()) {
                labels.add(label);
            }
            parts.forEach(part -> labels.add(part.shifted(label.offset())));
        }
        return labels;
    }

    private static List<Label> openOrNothing(Function<byte[], List<Label>> open, byte[] bytes) {
        try {
            return open.apply(bytes);
        } catch (MalformedMessage e) {
            return List.of();
        }
    }

    private void addStreamCargo(Packet packet, TcpSegment segment) {
        if (segment.bytes().length > 0) {
            cargo.add(new Cargo("bytes " + packet.token(), true, segment.offset(), segment.bytes().length, WRAP_32));
        }
    }

    private void addSegmentCargo(Packet packet, SegmentBatch batch) {
        for (SegmentBatch.Segment segment : batch.segments()) {
            cargo.add(
                    new Cargo("channel " + batch.channel() + " " + packet.token(), true, segment.number(), 1, WRAP_16));
        }
    }

    /** Raw UDP resends nothing, but an engine repeats its inputs in later packets, so they count as cargo. */
    private void addInputCargo(MessagePiece piece) {
        if (piece.channel() == Channel.GAME && piece.count() == 1) {
            codec.flatMap(known -> known.decode(piece.bytes()))
                    .flatMap(Dissector::inputsOf)
                    .filter(run -> !run.items().isEmpty())
                    .ifPresent(run -> cargo.add(new Cargo(
                            inputStream, false, run.first(), run.items().size(), WRAP_32)));
        }
    }

    private static Optional<Run<?>> inputsOf(Message message) {
        if (message instanceof Message.PeerUpdate update) {
            return Optional.of(update.buttons());
        } else if (message instanceof Message.RelayUpdate update) {
            return Optional.of(update.buttons());
        }
        return message instanceof Message.ClientInputs sent ? Optional.of(sent.commands()) : Optional.empty();
    }
}
