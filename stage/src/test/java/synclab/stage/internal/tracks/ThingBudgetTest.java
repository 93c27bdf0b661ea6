package synclab.stage.internal.tracks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import synclab.core.World;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Scenarios;

class ThingBudgetTest {
    @Test
    void itIsSpentByTheThingsOfTheWorldsThatAreKept() {
        World table = new Simulation(Scenarios.builtIn("hockey"), null).start();
        TraceEvent frame = new TraceEvent.Frame(0, 1, 1, table);
        ThingBudget budget = new ThingBudget();

        // Two paddles, two scores and a puck, so 300,000 worlds hold a million and a half things.
        for (int kept = 0; kept < 300_000; kept++) {
            budget.add(frame);
        }
        assertThat(budget.isSpent()).isFalse();

        budget.add(frame);
        assertThat(budget.isSpent()).isTrue();
        assertThat(budget.newestCount()).isEqualTo(5);
    }
}
