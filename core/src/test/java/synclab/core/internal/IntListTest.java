package synclab.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class IntListTest {
    @Test
    void aListOfOneHoldsItsValueWhetherOrNotItWasMadeBeforehand() {
        for (int value = -2; value <= 200; value++) {
            assertThat(IntList.of(value)).containsExactly(value);
        }
    }

    @Test
    void itEqualsAnyOtherListOfTheSameNumbers() {
        assertThat(IntList.over(new int[] {3, 1000, 3})).isEqualTo(List.of(3, 1000, 3));
        assertThat(IntList.repeating(7, 2)).isEqualTo(List.of(7, 7)).hasSameHashCodeAs(List.of(7, 7));
    }
}
