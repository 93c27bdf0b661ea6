package synclab.exercises.internal.brief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;

class BriefTest {
    /** Lockstep's response is its input delay, so long as that covers the latency: 50 ms for each tick. */
    private static final String STARTER = """
            ticks = 20
            [network]
            latency_ms = 10
            [lockstep]
            input_delay = 4
            """;

    private static Brief brief(Budget budget) {
        Freedom freedom = new Freedom(
                Scenarios.parse("starter", STARTER, List.of()),
                List.of(FreeSetting.between("lockstep.input_delay", 3, 6), FreeSetting.any("statesync")),
                "Leave it.");
        Goal goal = new Goal(new Criterion("lag", 10, "Lag"), List.of(budget));
        return new Brief(freedom, List.of(Rule.inSync("It must work.")), List.of(goal), List.of(1L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            input_delay = 3                         | response_ms 150 of 150
            input_delay = 3; hash_every = 1         | response_ms 150 of 150
            input_delay = 3; [statesync]; delta = true | response_ms 150 of 150
            input_delay = 3; [expect]; desyncs = 5  | response_ms 150 of 150
            input_delay = 4                         | over-response-ms: 200
            input_delay = 1                         | value-not-allowed: 1
            hash_every = 1                          | value-not-allowed: 2
            input_delay = 3; hash_every = 2         | changes-brief: [lockstep] hash_every = 2
            """)
    void aDesignIsMarked(String lines, String outcome) {
        Source file = new Source("design.toml", STARTER.replace("input_delay = 4", lines.replace("; ", "\n")));

        Mark mark = brief(Budget.atMost(Metric.RESPONSE_MS, 150, "")).mark(file).get(0);

        assertThat(mark.failure()
                        .map(failure -> failure.mistake() + ": " + failure.actual())
                        .orElse(mark.note()))
                .isEqualTo(outcome);
    }

    @Test
    void theAuditFindsTheOneChangeThatMeetsABrief() {
        assertThat(SingleChanges.audit(brief(Budget.atLeast(Metric.RESPONSE_MS, 300, ""))))
                .isEqualTo(new DesignLabDefinition.Audit(false, "lockstep.input_delay = 6 alone meets the brief"));
        assertThat(SingleChanges.audit(brief(Budget.atLeast(Metric.RESPONSE_MS, 301, "")))
                        .detail())
                .startsWith("all 3 single changes fail")
                .endsWith("statesync");
    }
}
