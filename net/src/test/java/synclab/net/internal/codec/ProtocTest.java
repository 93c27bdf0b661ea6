package synclab.net.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Run;
import synclab.core.wire.Codec;
import synclab.core.wire.Command;
import synclab.core.wire.Entity;
import synclab.core.wire.HashReport;
import synclab.core.wire.Message;
import synclab.core.wire.ViewTime;
import synclab.net.codec.WireFormat;

/** Holds the codec against synclab.proto, as Google's compiler reads it. Skipped without protoc, which CI installs. */
class ProtocTest {
    private static final Codec CODEC = WireFormat.PROTOBUF.codec(false);

    /** Between them they set every field, each to a value of its own. */
    static Stream<Arguments> messages() {
        return Stream.of(
                Arguments.of(
                        new Message.PeerUpdate(
                                1, new Run<>(2, List.of(Input.RIGHT, Input.LEAVE)), 3, new Run<>(4, List.of(5L, -1L))),
                        "peer_update { input_ack: 1 first_frame: 2 inputs: 'RX' hash_ack: 3 first_hash: 4 hashes: 5"
                                + " hashes: 18446744073709551615 }"),
                Arguments.of(
                        new Message.ClientInputs(
                                1,
                                2,
                                new Run<>(
                                        3,
                                        List.of(
                                                new Command(
                                                        Input.FIRE,
                                                        Optional.of(new Position(4, 5000)),
                                                        Optional.of(new ViewTime(6, 7, 8))),
                                                Command.of(Input.STAY)))),
                        "client_inputs { player: 1 snapshot_ack: 2 first_command: 3 commands { input: 'F' claim { x: 4"
                                + " y: 5000 } aim { from_tick: 6 to_tick: 7 permille: 8 } } commands { input: 'S' } }"),
                Arguments.of(
                        new Message.Snapshot(1, 2, 3, List.of(new Entity(4, 5, 6, 7, 8)), List.of(9, 300), true),
                        "snapshot { tick: 1 ack: 2 baseline: 3 changed { id: 4 x: 5 y: 6 score: 7 hits: 8 } removed: 9"
                                + " removed: 300 over: true }"),
                Arguments.of(
                        new Message.RelayUpdate(
                                1,
                                new Run<>(2, List.of(List.of(Input.UP, Input.DOWN))),
                                3,
                                new Run<>(4, List.of(List.of(new HashReport(5, 6)), List.of()))),
                        "relay_update { input_ack: 1 first_frame: 2 frames: 'UD' hash_ack: 3 first_hash: 4 hashes {"
                                + " reports { player: 5 hash: 6 } } hashes { } }"));
    }

    @ParameterizedTest
    @MethodSource("messages")
    void protocReadsOurBytesAndWeReadItsOwn(Message message, String text) throws Exception {
        byte[] ours = CODEC.encode(message);
        byte[] theirs = protoc("--encode", text.getBytes(UTF_8));

        assertThat(new String(protoc("--decode", ours), UTF_8)).isEqualToNormalizingWhitespace(text.replace('\'', '"'));
        assertThat(CODEC.decode(theirs)).contains(message);
        assertThat(ours).isEqualTo(theirs);
    }

    private static byte[] protoc(String mode, byte[] input) throws IOException, InterruptedException {
        Process process;
        try {
            process = new ProcessBuilder("protoc", mode + "=synclab.Message", "-Isrc/main/proto", "synclab.proto")
                    .start();
        } catch (IOException e) {
            return Assumptions.abort("protoc is not installed");
        }
        try (OutputStream in = process.getOutputStream()) {
            in.write(input);
        }
        byte[] output = process.getInputStream().readAllBytes();
        assertThat(process.waitFor())
                .as(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .isZero();
        return output;
    }
}
