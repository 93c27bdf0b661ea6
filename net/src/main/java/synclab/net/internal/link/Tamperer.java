package synclab.net.internal.link;

import java.util.Optional;
import java.util.function.UnaryOperator;
import synclab.core.Run;
import synclab.core.game.Buttons;
import synclab.core.wire.ByteReader;
import synclab.core.wire.Codec;
import synclab.core.wire.Command;
import synclab.core.wire.Message;
import synclab.core.wire.Message.ClientInputs;
import synclab.core.wire.Message.PeerUpdate;
import synclab.net.Framing;
import synclab.net.PacketType;
import synclab.net.internal.packet.CrcFraming;
import synclab.net.internal.packet.MessagePiece;
import synclab.net.internal.packet.Packet;

/**
 * Someone on the path who reverses a player's moves. A checksum is no obstacle: anyone can compute a new one. Nor is
 * the token, which is in plain sight. But the signature takes a key, so all that the tamperer can do is leave the old
 * one in place.
 */
public final class Tamperer {
    private final Framing framing = new CrcFraming();
    private final Codec codec;
    private final boolean signed;

    public Tamperer(Codec codec, boolean signed) {
        this.codec = codec;
        this.signed = signed;
    }

    /** Returns the datagram unchanged if it holds no whole message of inputs. */
    public byte[] rewrite(byte[] datagram) {
        return framing.decode(datagram)
                .filter(frame -> frame.command() == PacketType.INPUT.code())
                .flatMap(frame -> rewrite(Packet.of(frame, signed)))
                .map(packet -> framing.encode(packet.toFrame()))
                .orElse(datagram);
    }

    private Optional<Packet> rewrite(Packet packet) {
        MessagePiece piece = MessagePiece.read(new ByteReader(packet.body()));
        return codec.decode(piece.bytes())
                .map(message -> new MessagePiece(
                        piece.channel(), piece.message(), piece.index(), piece.count(), codec.encode(reverse(message))))
                .map(forged -> new Packet(
                        packet.type(), packet.sequence(), packet.token(), forged.toBytes(), packet.signature()));
    }

    private static Message reverse(Message message) {
        if (message instanceof PeerUpdate update) {
            return new PeerUpdate(
                    update.inputAck(), update.hashAck(), map(update.buttons(), Tamperer::opposite), update.hashes());
        } else if (message instanceof ClientInputs sent) {
            return new ClientInputs(
                    sent.player(),
                    sent.snapshotAck(),
                    map(
                            sent.commands(),
                            command -> new Command(opposite(command.buttons()), command.claim(), command.aim())));
        }
        return message;
    }

    private static <T> Run<T> map(Run<T> run, UnaryOperator<T> change) {
        return new Run<>(run.first(), run.items().stream().map(change).toList());
    }

    /** The same input with its direction reversed. */
    private static int opposite(int input) {
        int directions = Buttons.UP | Buttons.DOWN | Buttons.LEFT | Buttons.RIGHT;
        return (input & ~directions) | Buttons.toward(-Buttons.x(input), -Buttons.y(input));
    }
}
