package synclab.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.wire.Codec;
import synclab.core.wire.Message.PeerUpdate;

class RepeatsTest {
    private static final int OWED = 50;

    /** A hash takes 8 bytes, and the rest of the message fewer than 10. Short of all, the count is a power of two. */
    @ParameterizedTest
    @CsvSource({"2147483647, 50", "410, 50", "399, 32", "100, 8", "1, 1"})
    void theOldestRepeatsThatFitAreSentAndAlwaysAtLeastOne(int room, int expected) {
        byte[] bytes = Repeats.encodeWithin(room, Codec.BINARY, 4096, RepeatsTest::hashes);

        assertThat(Codec.BINARY.decode(bytes)).contains(hashes(expected));
    }

    private static PeerUpdate hashes(int limit) {
        return new PeerUpdate(
                0, new Run<Input>(1, List.of()), 0, new Run<>(1, Collections.nCopies(Math.min(limit, OWED), -1L)));
    }
}
