package synclab.lockstep;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.lockstep.Fixture.inputs;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.lockstep.internal.MatchPlan;

class WaitForAllGateTest {
    private final InputGate gate = Fixture.gate(3);

    @Test
    void aFrameWaitsForEveryPlayerAndNamesTheMissing() {
        gate.offer(2, 1, inputs("UU"));

        assertThat(gate.takeNextFrame()).isEmpty();
        assertThat(gate.missing()).containsExactly(1, 3);
    }

    @ParameterizedTest
    @CsvSource({"1,2,3", "1,3,2", "2,1,3", "2,3,1", "3,1,2", "3,2,1"})
    void framesComeOutOnceInPlayerOrderWhateverTheOrderOfArrival(int first, int second, int third) {
        List<String> scripts = List.of("UD", "LR", "SU");
        for (int player : List.of(first, second, third, first)) {
            gate.offer(player, 1, inputs(scripts.get(player - 1)));
        }

        assertThat(gate.takeNextFrame()).contains(inputs("ULS"));
        assertThat(gate.takeNextFrame()).contains(inputs("DRU"));
        assertThat(gate.takeNextFrame()).isEmpty();
    }

    @Test
    void inputsAfterAGapOrBeyondTheWindowAreNotAcknowledged() {
        gate.offer(1, 2, inputs("UU"));
        gate.offer(2, 1, inputs("U".repeat(MatchPlan.WINDOW + 100)));

        assertThat(gate.heldThrough(1)).isZero();
        assertThat(gate.heldThrough(2)).isEqualTo(MatchPlan.WINDOW);
    }
}
