package synclab.net.internal.packet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import synclab.core.wire.ByteWriter;
import synclab.net.Frame;
import synclab.net.Framing;

class CrcFramingTest {
    private final Framing framing = new CrcFraming();
    private final SplittableRandom random = new SplittableRandom(1);

    /** The CRC is zlib's crc32 of the ten bytes before it. */
    @Test
    void aFrameIsLengthCommandSequencePayloadAndCrcBigEndian() {
        byte[] bytes = framing.encode(new Frame(0x0102, 0xF1F2F3F4L, new byte[] {'h', 'i'}));

        assertThat(HexFormat.of().formatHex(bytes)).isEqualTo("000e" + "0102" + "f1f2f3f4" + "6869" + "231331c4");
        assertThat(framing.decode(bytes).map(CrcFramingTest::shown)).contains("258 4059231220 6869");
    }

    @Test
    void everyTruncationExtensionAndFlippedBitIsRejected() {
        for (int round = 0; round < 20; round++) {
            byte[] good = framing.encode(anyFrame());
            assertThat(framing.decode(good)).isPresent();
            for (int length = 0; length < good.length + 5; length++) {
                assertThat(framing.decode(Arrays.copyOf(good, length)).isPresent())
                        .isEqualTo(length == good.length);
            }
            for (int bit = 0; bit < 8 * good.length; bit++) {
                byte[] bad = good.clone();
                bad[bit / 8] ^= (byte) (1 << (bit % 8));
                assertThat(framing.decode(bad)).isEmpty();
            }
        }
    }

    @Test
    void aStreamSurvivesEveryPairOfSplits() {
        List<Frame> frames = List.of(anyFrame(), new Frame(0xFFFF, 0, new byte[0]), anyFrame());
        ByteWriter out = new ByteWriter();
        frames.forEach(frame -> out.bytes(framing.encode(frame)));
        byte[] stream = out.toBytes();

        for (int first = 0; first <= stream.length; first++) {
            for (int second = first; second <= stream.length; second++) {
                List<Frame> read = new ArrayList<>(framing.read(Arrays.copyOfRange(stream, 0, first)));
                read.addAll(framing.read(Arrays.copyOfRange(stream, first, second)));
                read.addAll(framing.read(Arrays.copyOfRange(stream, second, stream.length)));
                assertThat(shown(read)).isEqualTo(shown(frames));
            }
        }
    }

    @Test
    void aDamagedFrameInAStreamIsSkippedAndAnImpossibleLengthDiscardsWhatIsHeld() {
        Frame frame = anyFrame();
        byte[] good = framing.encode(frame);
        byte[] damaged = good.clone();
        damaged[5]++;

        assertThat(shown(
                        framing.read(new ByteWriter().bytes(damaged).bytes(good).toBytes())))
                .containsExactly(shown(frame));
        assertThat(framing.read(new ByteWriter().u16(11).bytes(good).toBytes())).isEmpty();
        assertThat(framing.read(good)).hasSize(1);
    }

    @Test
    void theLengthFieldLimitsAFrame() {
        assertThat(framing.decode(framing.encode(new Frame(1, 1, new byte[65_535 - 12]))))
                .isPresent();
        assertThatIllegalArgumentException().isThrownBy(() -> framing.encode(new Frame(1, 1, new byte[65_535 - 11])));
    }

    private Frame anyFrame() {
        byte[] payload = new byte[random.nextInt(40)];
        random.nextBytes(payload);
        return new Frame(random.nextInt(1 << 16), random.nextLong(1L << 32), payload);
    }

    private static List<String> shown(List<Frame> frames) {
        return frames.stream().map(CrcFramingTest::shown).toList();
    }

    private static String shown(Frame frame) {
        return frame.command() + " " + frame.sequence() + " " + HexFormat.of().formatHex(frame.payload());
    }
}
