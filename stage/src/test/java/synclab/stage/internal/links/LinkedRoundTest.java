package synclab.stage.internal.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.scenario.BadInput;

class LinkedRoundTest {
    @ParameterizedTest
    @CsvSource({
        "#play, #play=grid&engines=lockstep",
        "#play=Hockey&engines=rollback, #play=hockey&engines=rollback",
        "#play=arena&blind&set=network.latency_ms=0, #play=arena&set=network.latency_ms=0&blind",
        "#play&set=network.loss_percent=7.5&set=network.latency_ms=150, #play=grid&set=network.loss_percent=7.5&engines=lockstep"
    })
    void theChoicesOfALinkGiveItsUsualForm(String given, String usual) {
        assertThat(LinkedRound.of(Link.parse(given), Optional.empty()).link().fragment())
                .isEqualTo(usual);
    }

    @ParameterizedTest
    @CsvSource({
        "#play=own, 'grid, hockey, arena'",
        "#play&set=seed=3, 'network.latency_ms, network.loss_percent'",
        "#play&blind&engines=rollback, both engines and blind"
    })
    void whatARoundCannotHaveIsRefused(String given, String advice) {
        assertThatThrownBy(() -> LinkedRound.of(Link.parse(given), Optional.empty()))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(advice);
    }
}
