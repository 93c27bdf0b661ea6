package synclab.runner.internal.hunt.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Settings;

class DeclaredDrawsTest {
    @Test
    void aSettingThatNothingElseDrewTakesEveryDeclaredValue() {
        assertThat(IntStream.range(0, 1000)
                        .map(seed -> completed(new SeededChoices(seed)).get(Settings.THRESHOLD))
                        .distinct())
                .containsExactlyInAnyOrder(0, 10, 300, 255_000);
    }

    @Test
    void whatWasDrawnAndWhatIsDrawnNextStayTheSame() {
        SeededChoices random = new SeededChoices(1);

        ScenarioTables tables = completed(random);

        assertThat(tables.get(Settings.QUANTUM)).isEqualTo(123);
        assertThat(tables.all(Section.LOCKSTEP)).isEmpty();
        assertThat(random.between(0, 1_000_000)).isEqualTo(new SeededChoices(1).between(0, 1_000_000));
    }

    private static ScenarioTables completed(SeededChoices random) {
        ScenarioTables tables = new ScenarioTables();
        tables.put(Settings.QUANTUM, 123);
        DeclaredDraws.addMissing(tables, random);
        return tables;
    }
}
