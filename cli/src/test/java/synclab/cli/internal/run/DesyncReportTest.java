package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;

/** The headless report names the frame, the entity, the field and both values. */
class DesyncReportTest {
    /**
     * The first move runs in frame 23 and should end at 1200 or 7800; the first coin is taken in frame 25. In the
     * order faults, player 1 gets its 31st step of 100 on one machine only.
     */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            fault-wall-clock      ; 23 ; player1 ; x      ; 1(19.|20.)
            fault-unseeded-random ; 25 ; coin1   ; x      ; \\d?000
            fault-extra-draw      ; 23 ; world   ; random ; \\p{XDigit}{16}
            fault-floating-point  ; 23 ; player2 ; x      ; 7800|7799
            fault-iteration-order ; 33 ; player1 ; x      ; 4100|4000
            fault-arrival-order   ; 33 ; player1 ; x      ; 4100|4000
            fault-unsaved-state   ; 24 ; world   ; random ; \\p{XDigit}{16}
            """)
    void eachFaultIsTracedToItsField(String name, int frame, String entity, String field, String value)
            throws IOException {
        JsonNode desync = Outcome.of("run", name, "--json").json().get("desync");
        assertThat(desync.get("frame").intValue()).isEqualTo(frame);
        assertThat(List.of(desync.get("entity").textValue(), desync.get("field").textValue()))
                .containsExactly(entity, field);
        List<String> values = desync.findValuesAsText("value");
        assertThat(values).hasSize(2).doesNotHaveDuplicates().allMatch(text -> text.matches(value));

        String sentence = "desync at frame " + frame + ": " + entity + "'s " + field + " is " + values.get(0)
                + " on player1, but " + values.get(1) + " on player2";
        assertThat(Outcome.of("run", name).out()).contains(sentence);
        assertThat(Outcome.of("compare", name).out()).contains(sentence);
    }

    @Test
    void aSelfTestNamesOneMachineAndBothOfItsResults() {
        assertThat(Outcome.of("run", "self-test").out())
                .containsPattern(
                        "desync at frame 25: coin1's x is \\d+ on player1, but \\d+ when it runs the frame again");
    }

    @Test
    void aHealthyGameHasNoSuchReport() throws IOException {
        assertThat(Outcome.of("run", "rollback", "--json").json().has("desync")).isFalse();
        assertThat(Outcome.of("run", "rollback").out()).startsWith("PASS").doesNotContain("desync");
    }
}
