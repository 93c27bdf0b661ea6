package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import synclab.cli.Outcome;

class CompareCommandTest {
    @Test
    void theJsonIsWhatRunGivesForEachEngine() throws IOException {
        JsonNode results =
                Outcome.of("compare", "packet-loss", "--seed", "5", "--json").json();

        assertThat(results.isArray()).isTrue();
        assertThat(results.findValuesAsText("engine"))
                .contains("lockstep", "statesync")
                .doesNotHaveDuplicates();
        for (JsonNode result : results) {
            String engine = result.get("engine").textValue();
            assertThat(result)
                    .isEqualTo(Outcome.of("run", "packet-loss", "--seed", "5", "--engine", engine, "--json")
                            .json());
        }
    }

    @Test
    void theTableHasAColumnPerEngineAndThenWhatFailed() {
        assertThat(Outcome.of("compare", "rubber-band").out())
                .containsPattern("lockstep +statesync")
                .containsPattern("verdict +FAIL +PASS")
                .containsPattern("corrections +0 +20,")
                .contains("lockstep failed in_sync")
                .doesNotContain("statesync failed");
    }

    /** With no input delay, a guess that is one tick old takes one frame to repair. */
    @Test
    void oneOfAThingIsSingular() {
        assertThat(Outcome.of(
                                "compare",
                                "classic-lockstep",
                                "--set",
                                "network.latency_ms=1",
                                "--set",
                                "lockstep.input_delay=0")
                        .out())
                .containsPattern("up to 1 frame\\b");
    }

    @Test
    void anEngineFlagIsNotIgnoredInSilence() {
        Outcome outcome = Outcome.of("compare", "classic-lockstep", "--engine", "statesync");

        assertThat(outcome.out())
                .isEqualTo(Outcome.of("compare", "classic-lockstep").out());
        assertThat(outcome.err()).contains("compare runs every engine");
    }
}
