package synclab.core.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.core.Fixtures;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Run;

class BinaryCodecTest {
    private static final Codec CODEC = Codec.BINARY;

    static List<Message> messages() {
        return Fixtures.messages();
    }

    @Test
    void theSamplesCoverEveryKindOfMessage() {
        assertThat(Message.class.getPermittedSubclasses())
                .allSatisfy(kind -> assertThat(messages()).hasAtLeastOneElementOfType(kind));
    }

    @ParameterizedTest
    @MethodSource("messages")
    void whatIsDecodedEqualsWhatWasSent(Message message) {
        assertThat(CODEC.decode(CODEC.encode(message))).contains(message);
    }

    @ParameterizedTest
    @MethodSource("messages")
    void everyTruncationAndAnExtraByteAreRefused(Message message) {
        byte[] bytes = CODEC.encode(message);

        for (int length = 0; length < bytes.length; length++) {
            assertThat(CODEC.decode(Arrays.copyOf(bytes, length)))
                    .as("the first %d bytes", length)
                    .isEmpty();
        }
        assertThat(CODEC.decode(Arrays.copyOf(bytes, bytes.length + 1))).isEmpty();
    }

    /** Type 2; player 1; no snapshot held; 300 = 0x2C + 2 * 128, low bits first; two inputs; 'R' and 'U'. */
    @Test
    void theBytesFollowTheDocumentedLayout() {
        assertThat(CODEC.encode(Fixtures.clientInputs(300, "RU"))).asHexString().isEqualTo("020100AC02025255");
    }

    /** 'F' is 0x46, plus 128 as more follows; 3 is a claim and an aim; 500 = 0x74 + 3 * 128. */
    @Test
    void aCommandCarriesItsClaimAndThenItsAim() {
        Command command =
                new Command(Input.FIRE, Optional.of(new Position(8, 9)), Optional.of(new ViewTime(4, 5, 500)));

        assertBytes(
                new Message.ClientInputs(2, 6, new Run<>(7, List.of(command))), "02 02 06 07 01 C603 0809 0405F403");
    }

    /** Id 2 with counts is 2 * 2 + 1; id 100 without is 2 * 98 = 196 = 0x44 + 128. */
    @Test
    void aSnapshotWritesGapsBetweenIdsAndOnlyCountsThatAreNotZero() {
        List<Entity> changed = List.of(new Entity(2, 3, 4, 0, 1), new Entity(100, 5, 6, 0, 0));

        assertBytes(
                new Message.Snapshot(9, 8, 7, changed, List.of(1), true), "03 090807 02 0503040001 C4010506 0101 01");
    }

    /** 'U' is 0x55 and 'X' is 0x58. */
    @Test
    void aRelayUpdateWritesRowsOfInputsAndRowsOfHashes() {
        Message update = new Message.RelayUpdate(
                9,
                new Run<>(8, List.of(Fixtures.inputs("UX"))),
                7,
                new Run<>(6, List.of(List.of(new HashReport(2, 0x0102)))));

        assertBytes(update, "04 09 0801 025558 07 0601 01 02 0000000000000102");
    }

    @ParameterizedTest
    @CsvSource({
        "7F, an unknown type",
        "02010001017F, an unknown input",
        "0201000101 FF010000, an unknown input with a claim",
        "03010000 01 000000 0000, an entity numbered 0",
        "03010000 02 020000 000000 0000, an entity that comes twice",
        "03010000 02 FEFFFFFF070000 FEFFFFFF070000 0000, ids that add up to more than can be written",
        "04000101 FFFFFFFF07, a frame that claims two billion players",
        "020100808080800800, a number of 2^31",
        "02010080808080800000, a number of six bytes",
        "02010001FFFFFFFF07, a list that claims two billion items"
    })
    void bytesThatNoEncoderWritesAreRefused(String hex, String fault) {
        assertThat(CODEC.decode(HexFormat.of().parseHex(hex.replace(" ", ""))))
                .as(fault)
                .isEmpty();
    }

    /** Damage to real messages reaches far deeper into the decoder than pure noise, so there is some of each. */
    @Test
    void garbageIsRefusedOrReadAsAWholeMessageAndNeverThrows() {
        SplittableRandom random = new SplittableRandom(1);
        List<byte[]> samples = messages().stream().map(CODEC::encode).toList();
        int rounds = 20_000;
        int accepted = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = samples.get(round % samples.size()).clone();
            if (random.nextBoolean()) {
                random.nextBytes(bytes);
            } else {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            }
            Optional<Message> decoded = CODEC.decode(bytes);
            if (decoded.isPresent()) {
                accepted++;
                assertThat(CODEC.decode(CODEC.encode(decoded.get()))).isEqualTo(decoded);
            }
        }
        assertThat(accepted).isStrictlyBetween(0, rounds);
    }

    private static void assertBytes(Message message, String hex) {
        assertThat(CODEC.encode(message)).asHexString().isEqualTo(hex.replace(" ", ""));
    }
}
