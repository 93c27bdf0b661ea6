package synclab.net.internal.transport.udp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.core.wire.ByteReader;
import synclab.core.wire.ByteWriter;
import synclab.net.ReliableReceiver;

class OrderingReceiverTest {
    private static final class Recorder implements ReliableReceiver.Output {
        final List<Integer> acknowledged = new ArrayList<>();
        final List<Integer> delivered = new ArrayList<>();

        @Override
        public void acknowledge(int number) {
            acknowledged.add(number);
        }

        @Override
        public void deliver(byte[] payload) {
            delivered.add(new ByteReader(payload).varint("number"));
        }
    }

    private final Recorder out = new Recorder();

    @Test
    void anEarlySegmentWaitsForTheGapAcrossTheWrapAndARepeatIsAcknowledgedAgain() {
        offer(new OrderingReceiver(65_535), 0, 1, 65_535, 0, 65_535);

        assertThat(out.delivered).containsExactly(65_535, 0, 1);
        assertThat(out.acknowledged).containsExactly(0, 1, 65_535, 0, 65_535);
    }

    @Test
    void aSegmentBeyondTheWindowIsNeitherKeptNorAcknowledged() {
        offer(new OrderingReceiver(0), 128, 127);

        assertThat(out.acknowledged).containsExactly(127);
        assertThat(out.delivered).isEmpty();
    }

    @Test
    void anyOrderAndRepetitionGivesEachOnceInOrderThroughAWholeWrap() {
        ReliableReceiver receiver = new OrderingReceiver(0);
        SplittableRandom random = new SplittableRandom(1);
        while (out.delivered.size() < 70_000) {
            int spread = random.nextBoolean() ? 3 : 200;
            int index = Math.max(0, out.delivered.size() + random.nextInt(-spread, spread));
            receiver.onSegment(index & 0xFFFF, new ByteWriter().varint(index).toBytes(), out);
        }

        assertThat(out.delivered)
                .isEqualTo(IntStream.range(0, out.delivered.size()).boxed().toList());
    }

    private void offer(ReliableReceiver receiver, int... numbers) {
        for (int number : numbers) {
            receiver.onSegment(number, new ByteWriter().varint(number).toBytes(), out);
        }
    }
}
