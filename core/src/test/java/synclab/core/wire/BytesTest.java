package synclab.core.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class BytesTest {
    @Test
    void aReaderOfPartOfAnArraySeesNothingOutsideIt() {
        byte[] bytes = {9, (byte) 0x80, 1, (byte) 0x81, 2, 9};
        ByteReader in = new ByteReader(bytes, 1, 4);

        assertThat(in.u16("first")).isEqualTo(0x8001);
        assertThat(in.remaining()).isEqualTo(1);
        assertThatThrownBy(() -> in.u16("too long")).isInstanceOf(MalformedMessage.class);
        assertThatThrownBy(() -> in.varint("unfinished")).isInstanceOf(MalformedMessage.class);
        assertThatThrownBy(() -> new ByteReader(bytes, 4, 7)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aVarintTakesAByteForEverySevenBits() {
        assertThat(ByteWriter.varintBytes(0)).isEqualTo(1);
        for (int bytes = 1; bytes <= 4; bytes++) {
            int tooLarge = 1 << (7 * bytes);
            assertThat(ByteWriter.varintBytes(tooLarge - 1)).isEqualTo(bytes);
            assertThat(ByteWriter.varintBytes(tooLarge)).isEqualTo(bytes + 1);
            assertThat(new ByteWriter(0).varint(tooLarge).toBytes()).hasSize(bytes + 1);
        }
        assertThat(new ByteReader(new ByteWriter(0).signed(Integer.MIN_VALUE).toBytes()).signed("lowest"))
                .isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void numbersWrittenTogetherAreTheBytesOfNumbersWrittenOneByOne() {
        byte[] bytes =
                new ByteWriter(1).u8(5).u64s(List.of(-2L, 0x0102030405060708L)).toBytes();

        assertThat(bytes)
                .isEqualTo(
                        new ByteWriter().u8(5).u64(-2).u64(0x0102030405060708L).toBytes());
        assertThat(new ByteReader(bytes, 1, 17).u64s("hash", 2)).containsExactly(-2, 0x0102030405060708L);
        assertThatThrownBy(() -> new ByteReader(bytes, 1, 16).u64s("hash", 2)).isInstanceOf(MalformedMessage.class);
    }
}
