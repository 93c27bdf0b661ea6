package synclab.core.internal.inputs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.game.Buttons;
import synclab.core.wire.Codec;
import synclab.core.wire.Message;

class InputTextTest {
    private static final List<Integer> EVERY_INPUT =
            IntStream.range(-1, 1 << 16).filter(GridInputs::isValid).boxed().toList();

    @Test
    void everyInputSurvivesTextAndBytes() {
        Message update = new Message.PeerUpdate(0, 0, new Run<>(1, EVERY_INPUT), new Run<>(1, List.of()));

        // Six buttons, with no aim or one of 360, and the input that leaves.
        assertThat(EVERY_INPUT).hasSize(64 * 361 + 1);
        assertThat(InputText.read(InputText.of(EVERY_INPUT))).contains(EVERY_INPUT);
        assertThat(Codec.BINARY.decode(Codec.BINARY.encode(update))).contains(update);
    }

    @Test
    void theGridsInputsKeepTheirLetters() {
        assertThat(InputText.of(GridInputs.pack(List.of(Input.values())))).isEqualTo("SUDLRFX");
        assertThat(InputText.of(List.of(Buttons.JUMP, Buttons.RIGHT | Buttons.FIRE | Buttons.aimed(-90))))
                .isEqualTo("J(RF@270)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"r", "(", "()", "(RX)", "(R@)", "(@1000)", "R F"})
    void otherTextIsRefused(String text) {
        assertThat(InputText.read(text)).isEmpty();
    }
}
