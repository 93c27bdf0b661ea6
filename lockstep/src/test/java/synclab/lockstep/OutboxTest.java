package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import synclab.core.Run;
import synclab.lockstep.internal.exchange.Outbox;

class OutboxTest {
    private final Outbox<String> outbox = Fixture.outbox(2, 3);

    @Test
    void eachReceiverIsOwedWhatItHasNotAcknowledgedUpToTheLimit() {
        add("a", "b", "c");

        outbox.acknowledge(1, 2);
        outbox.acknowledge(1, 1);

        assertThat(outbox.owedTo(1, 9)).isEqualTo(new Run<>(3, List.of("c")));
        assertThat(outbox.owedTo(2, 2)).isEqualTo(new Run<>(1, List.of("a", "b")));
    }

    @Test
    void anAcknowledgementOfWhatWasNeverSentDoesNotCoverLaterValues() {
        add("a");
        outbox.acknowledge(1, Integer.MAX_VALUE);
        assertThat(outbox.owes(1)).isFalse();

        add("b");

        assertThat(outbox.owes(1)).isTrue();
        assertThat(outbox.owedTo(1, 9)).isEqualTo(new Run<>(2, List.of("b")));
    }

    @Test
    void aValueIsKeptUntilTheSlowestReceiverHasIt() {
        add("a", "b", "c");
        outbox.acknowledge(1, 3);
        outbox.acknowledge(2, 1);

        add("d");

        assertThat(outbox.owedTo(2, 9).items()).containsExactly("b", "c", "d");
    }

    @Test
    void aForgottenReceiverHoldsNothingUpEvenIfItIsHeardAgain() {
        add("a", "b", "c");
        outbox.forget(2);
        outbox.acknowledge(2, 0);
        outbox.acknowledge(1, 3);

        add("d", "e", "f");

        assertThat(outbox.owedTo(2, 9).items()).isEmpty();
        assertThat(outbox.owedTo(1, 9).items()).containsExactly("d", "e", "f");
    }

    @Test
    void aKnownValueTakesANumberButIsOwedToNobody() {
        outbox.skipThrough(1);
        add("b");

        assertThat(List.of(outbox.owedTo(1, 9), outbox.owedTo(2, 9))).containsOnly(new Run<>(2, List.of("b")));
    }

    private void add(String... values) {
        List.of(values).forEach(outbox::add);
    }
}
