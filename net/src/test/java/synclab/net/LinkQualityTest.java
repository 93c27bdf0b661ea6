package synclab.net;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.net.Fixtures.capped;

import org.junit.jupiter.api.Test;

class LinkQualityTest {
    @Test
    void betweenTwoPlayersTheNarrowerCapHoldsWithItsQueue() {
        assertThat(capped(0, 1).worst(capped(80, 2))).isEqualTo(capped(80, 2));
        assertThat(capped(80, 2).worst(capped(0, 1))).isEqualTo(capped(80, 2));
        assertThat(capped(90, 1).worst(capped(80, 2))).isEqualTo(capped(80, 2));
    }
}
