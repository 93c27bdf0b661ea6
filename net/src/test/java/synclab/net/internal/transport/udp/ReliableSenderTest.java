package synclab.net.internal.transport.udp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.net.NetEvent;
import synclab.net.internal.packet.SegmentBatch;
import synclab.net.internal.time.Alarm;
import synclab.net.internal.transport.FakePort;

/** What sets the KCP-like sender apart from TCP's. Segments here count from 0. */
class ReliableSenderTest {
    private final FakePort port = new FakePort();
    private final ReliableSender sender = new ReliableSender(port);

    @Test
    void twoLaterAcknowledgementsResendOnlyWhatIsMissing() {
        queue(5);
        port.setMillis(50);

        assertThat(ack(0, 1)).isEmpty();
        assertThat(ack(0, 2)).containsExactly(0);
        assertThat(port.events).containsExactly(new NetEvent.Resent(1, true));
    }

    @Test
    void acknowledgementsOfWhatLeftBeforeAResendDoNotCountAgainstIt() {
        queue(5);
        port.setMillis(50);
        ack(0, 1, 2);

        assertThat(ack(0, 3, 4)).isEmpty();
    }

    @Test
    void theWaitGrowsByHalfUpToTwoSeconds() {
        queue(1);
        List<Long> waits = new ArrayList<>();
        for (int times = 0; times < 8; times++) {
            waits.add(sender.dueMicros() / 1000 - port.millis());
            port.setMillis((sender.dueMicros() + 999) / 1000);
            assertThat(due()).containsExactly(0);
        }

        assertThat(waits).containsExactly(200L, 300L, 450L, 675L, 1012L, 1518L, 2000L, 2000L);
    }

    @Test
    void onlyTheReceiversWindowLimitsWhatIsInFlightEvenAfterLoss() {
        assertThat(queue(200)).hasSize(128);
        port.setMillis(200);
        assertThat(due()).hasSize(128);
        assertThat(ack(2)).containsExactly(128, 129);
    }

    @Test
    void theNextExpectedNumberStandsInForLostAcknowledgements() {
        queue(50);
        ack(50);

        assertThat(sender.dueMicros()).isEqualTo(Alarm.NEVER);
    }

    private List<Integer> queue(int count) {
        IntStream.range(0, count).forEach(times -> sender.queue(new byte[1]));
        return due();
    }

    private List<Integer> ack(int next, int... segments) {
        sender.onAcks(
                SerialNumbers.wrap((long) SerialNumbers.FIRST + next),
                IntStream.of(segments)
                        .mapToObj(segment ->
                                new SegmentBatch.Ack(SerialNumbers.wrap((long) SerialNumbers.FIRST + segment), 0))
                        .toList());
        return due();
    }

    private List<Integer> due() {
        return sender.takeDue(10_000).stream()
                .map(segment -> SerialNumbers.ahead(segment.number(), SerialNumbers.FIRST))
                .toList();
    }
}
