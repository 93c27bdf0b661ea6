package synclab.net.internal.packet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.wire.ByteReader;
import synclab.core.wire.MalformedMessage;

class ReassemblerTest {
    private final Reassembler reassembler = new Reassembler(false);

    @ParameterizedTest
    @CsvSource({"0, 1", "1200, 1", "1201, 2", "2400, 2", "50000, 42"})
    void aMessageIsCutAt1200BytesAndJoinedFromPiecesInAnyOrder(int length, int count) {
        byte[] message = new byte[length];
        new Random(1).nextBytes(message);
        List<MessagePiece> pieces = new ArrayList<>(MessagePiece.split(0, 1, message));
        Collections.shuffle(pieces, new Random(1));

        assertThat(pieces).hasSize(count);
        for (MessagePiece piece : pieces.subList(1, count)) {
            assertThat(reassembler.add(piece)).isEmpty();
            assertThat(reassembler.add(piece)).as("a repeat").isEmpty();
        }
        assertThat(reassembler
                        .add(MessagePiece.read(new ByteReader(pieces.get(0).toBytes())))
                        .orElseThrow())
                .isEqualTo(message);
    }

    @Test
    void theOldestOfTooManyUnfinishedMessagesIsGivenUp() {
        IntStream.rangeClosed(1, 65).forEach(message -> reassembler.add(piece(message, 0, 2)));

        assertThat(reassembler.add(piece(2, 1, 2))).isPresent();
        assertThat(reassembler.add(piece(1, 1, 2))).isEmpty();
    }

    @Test
    void theOldestIsGivenUpTooWhenTooManyPiecesAreHeld() {
        reassembler.add(piece(1, 0, 2));
        IntStream.range(0, 2048).forEach(index -> reassembler.add(piece(2 + index % 2, index, 2048)));

        assertThat(reassembler.add(piece(1, 1, 2))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 1, 0", "0, 1, 1, 0", "0, 0, 0, 0", "0, 0, 2049, 0", "0, 0, 1, 1201"})
    void anImpossiblePieceIsMalformed(int channel, int index, int count, int length) {
        byte[] bytes = new MessagePiece(channel, 1, index, count, new byte[length]).toBytes();

        assertThatThrownBy(() -> MessagePiece.read(new ByteReader(bytes))).isInstanceOf(MalformedMessage.class);
    }

    private static MessagePiece piece(int message, int index, int count) {
        return new MessagePiece(0, message, index, count, new byte[1]);
    }
}
