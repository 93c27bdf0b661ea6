package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import synclab.cli.Outcome;
import synclab.runner.scenario.Scenarios;

class ListCommandTest {
    @Test
    void eachBuiltInHasOneLineWithItsNameFirst() {
        Outcome outcome = Outcome.of("list");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out().lines().map(line -> line.replaceFirst(" +", " ")))
                .containsExactlyElementsOf(Scenarios.builtInNames().stream()
                        .map(name -> name + " " + Scenarios.builtIn(name).description())
                        .toList());
    }
}
