package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.Probe;
import synclab.core.Run;
import synclab.core.World;
import synclab.lockstep.internal.exchange.HashRows;

class DesyncDetectorTest {
    private final DesyncDetector detector = Fixture.detector();
    /** The detector is player 1's. */
    private final HashRows others = Fixture.hashRows(3, player -> player != 1);

    private final List<String> reports = new ArrayList<>();
    private final Probe probe = new Probe() {
        @Override
        public void hashesCompared(int frame, boolean matched) {
            reports.add(frame + (matched ? " same" : " differs"));
        }

        @Override
        public void desynced(int frame, World own, int peer, long peerHash) {
            reports.add("desync at " + frame + ": " + own.random() + " here, " + peerHash + " at player " + peer);
        }
    };

    /** The hashes are above 127, where two equal boxed longs are no longer the same object. */
    @Test
    void peersAtDifferentFramesAreComparedOnlyOnTheFramesTheyShare() {
        confirm(1001L, 1002L, 1003L);
        others.offer(2, new Run<>(1, List.of(1001L)));
        others.offer(3, new Run<>(1, List.of(1001L, 1002L)));

        detector.compare(others::takeNext, probe, batch -> {});

        assertThat(reports).containsExactly("1 same");
    }

    @Test
    void aDesyncIsReportedOnceAtItsFirstFrame() {
        confirm(1L, 2L, 3L);
        others.offer(2, new Run<>(1, List.of(1L, 2L, 3L)));
        others.offer(3, new Run<>(1, List.of(1L, 8L, 9L)));

        detector.compare(others::takeNext, probe, batch -> {});

        assertThat(reports).containsExactly("1 same", "2 differs", "desync at 2: 2 here, 8 at player 3", "3 differs");
    }

    /** Each world is marked with its hash, to show which one is dumped. */
    private void confirm(long... hashes) {
        for (long hash : hashes) {
            detector.add(Fixture.world("PPP").withRandom(hash), hash, false);
        }
    }
}
