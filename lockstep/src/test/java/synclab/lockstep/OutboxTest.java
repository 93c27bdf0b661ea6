package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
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

    @Test
    void aRunThatWasHandedOutStaysAsItWasWhateverIsAddedOrDroppedLater() {
        Outbox<Integer> repeating = new Outbox<>(1, 8);
        List<Run<Integer>> handedOut = new ArrayList<>();
        for (int frame = 1; frame <= 300; frame++) {
            repeating.add(10 * frame);
            repeating.acknowledge(1, frame - 3);
            handedOut.add(repeating.owedTo(1, 2));
        }

        for (int frame = 3; frame <= 300; frame++) {
            assertThat(handedOut.get(frame - 1))
                    .isEqualTo(new Run<>(frame - 2, List.of(10 * (frame - 2), 10 * (frame - 1))));
        }
    }
}
