package synclab.net.internal.packet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import synclab.core.wire.MalformedMessage;
import synclab.net.Frame;
import synclab.net.Framing;
import synclab.net.PacketType;

class PacketTest {
    /** Stands for a lab's framing. It flips every bit, so its datagrams are no standard frames. */
    private static final class Inverted implements Framing {
        @Override
        public byte[] encode(Frame frame) {
            return invert(STANDARD.encode(frame));
        }

        @Override
        public Optional<Frame> decode(byte[] bytes) {
            return STANDARD.decode(invert(bytes));
        }

        @Override
        public List<Frame> read(byte[] chunk) {
            throw new AssertionError("A datagram is no stream");
        }
    }

    private static final Framing STANDARD = new CrcFraming();
    private static final List<Framing> BOTH = List.of(STANDARD, new Inverted());
    private static final MessagePiece PIECE = new MessagePiece(0, 300, 0, 1, new byte[] {'h', 'i'});

    @Test
    void aPacketWrittenInPlaceIsTheFrameOfItsTokenAndBody() {
        Packet packet = new Packet(PacketType.INPUT, 0xFFFF_FFFEL, 0x8000_0001L, PIECE);
        // The token, and then channel 0, message 300 as a varint, piece 0 of 1, and the message.
        byte[] payload = {(byte) 0x80, 0, 0, 1, 0, (byte) 0xAC, 2, 0, 1, 'h', 'i'};

        for (Framing framing : BOTH) {
            assertThat(packet.toDatagram(framing)).isEqualTo(framing.encode(new Frame(5, 0xFFFF_FFFEL, payload)));
        }
    }

    @Test
    void everyFieldComesBackThroughEitherFraming() {
        byte[] signature = invert(new byte[Signer.BYTES]);
        for (Framing framing : BOTH) {
            byte[] datagram = new Packet(PacketType.STATE, 7, 9, PIECE.toBytes(), signature).toDatagram(framing);
            Packet packet = Packet.in(datagram, framing, true);

            assertThat(List.<Object>of(packet.type(), packet.sequence(), packet.token()))
                    .containsExactly(PacketType.STATE, 7L, 9L);
            assertThat(MessagePiece.read(packet.readBody()).bytes()).isEqualTo(PIECE.bytes());
            assertThat(packet.signature()).isEqualTo(signature);

            datagram[datagram.length / 2] ^= 1;
            assertThat(Packet.in(datagram, framing, true)).isNull();
        }
    }

    @Test
    void aWholeFrameThatIsNoPacketIsMalformed() {
        Frame noRoomForASignature = new Frame(5, 1, new byte[Integer.BYTES + Signer.BYTES - 1]);
        Frame unknownCommand = new Frame(0xFFFF, 1, new byte[40]);
        for (Framing framing : BOTH) {
            for (Frame frame : List.of(noRoomForASignature, unknownCommand)) {
                assertThatThrownBy(() -> Packet.in(framing.encode(frame), framing, true))
                        .isInstanceOf(MalformedMessage.class);
            }
        }
    }

    private static byte[] invert(byte[] bytes) {
        byte[] inverted = new byte[bytes.length];
        for (int index = 0; index < bytes.length; index++) {
            inverted[index] = (byte) ~bytes[index];
        }
        return inverted;
    }
}
