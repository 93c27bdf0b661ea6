package synclab.runner.scenario;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Input;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.runner.Opening;

class InputsTest {
    private static final World SCREEN = Opening.of(Examples.read("")).world();

    @ParameterizedTest
    @ValueSource(strings = {"RRRDDL", "R*3 DDL", "r * 3, d*2, l", "R*3\n\tU*0 DD L"})
    void theKthLetterIsTheKthInputAndThenThePlayerStays(String text) {
        Script script = Script.parse(text);

        assertThat(IntStream.rangeClosed(1, 8)
                        .mapToObj(k -> String.valueOf(script.input(k, 0, SCREEN).letter()))
                        .collect(joining()))
                .isEqualTo("RRRDDLSS");
    }

    @ParameterizedTest
    @CsvSource({"99999, STAY", "100000, RIGHT", "1499999, RIGHT", "1500000, DOWN", "9000000, DOWN"})
    void aKeyIsHeldFromItsMillisecondUntilTheNext(long micros, Input expected) {
        assertThat(Keys.parse("100:R 1500:d").input(1, micros, SCREEN)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(RJ)*2 (F@90)", "( r + j ) * 2, (f @ 90 )", "（ＪＲ）(R,J)（F＠90）"})
    void aChordIsOneInputHoweverItIsTyped(String text) {
        int runAndJump = Buttons.RIGHT | Buttons.JUMP;

        assertThat(IntStream.rangeClosed(1, 4).map(Script.parse(text)::buttonsOf))
                .containsExactly(runAndJump, runAndJump, Buttons.FIRE | Buttons.aimed(90), Buttons.NONE);
        assertThat(Keys.parse("0:r 500 : ( j r ) 550:R")).hasToString("0:R 500:(RJ) 550:R");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(RJ", "()", "( )", "(RX)", "(F@)", "(F@-5)", "(F@9 0)", "(F@1000)", "((R))", "@90", "X"})
    void aBrokenChordIsQuotedBack(String chord) {
        assertThatThrownBy(() -> Script.parse("R " + chord)).hasMessageContaining('"' + chord + '"');
        assertThatThrownBy(() -> Keys.parse("0:R 5:" + chord)).hasMessageContaining("\"5:" + chord + '"');
    }

    @ParameterizedTest
    @CsvSource({"inputs, R (UR), (UR)", "inputs, J, J", "keys, 0:(F@90), (F@90)"})
    void theGridGameRefusesChords(String key, String value, String chord) {
        assertThatThrownBy(() -> Examples.read("[[player]]\n" + key + " = '" + value + "'"))
                .hasMessageContainingAll(key, "one key at a time", "cannot play " + chord);
    }

    @Test
    void aNewPressReplacesTheFutureAndARepeatAddsNothing() {
        Keys keys = Keys.parse("0:R 500:D 900:L");

        assertThat(keys.holding(Input.UP, 500)).hasToString("0:R 500:U");
        assertThat(keys.holding(Input.DOWN, 700)).hasToString("0:R 500:D");
    }
}
