package synclab.runner.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.internal.EngineSettings;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.statesync.StateSyncParts;

class PartsWithSettingsTest {
    private final Scenario scenario = Scenarios.parse("test", "[statesync]\nthreshold = 70", List.of());
    private final EngineSettings settings =
            EngineSettings.of(PartsWithSettings.forStateSync(scenario, null, Parts.STANDARD));

    @Test
    void anEngineReadsTheScenariosValue() {
        assertThat(settings.get("statesync.threshold", 10)).isEqualTo(70);
    }

    @Test
    void anEngineThatIsBuiltWithoutAScenarioGetsTheDefault() {
        assertThat(EngineSettings.of(StateSyncParts.STANDARD).get("statesync.threshold", 10))
                .isEqualTo(10);
    }

    @Test
    void anEngineCannotDisagreeWithTheDeclaration() {
        assertThatThrownBy(() -> settings.get("statesync.threshold", 11)).hasMessageContaining("the default 11");
        assertThatThrownBy(() -> settings.get("statesync.treshold", 10)).hasMessageContaining("statesync.threshold?");
    }

    /** The methods have defaults, so the compiler would not notice one that is not passed on. */
    @ParameterizedTest
    @ValueSource(classes = {LockstepParts.class, StateSyncParts.class})
    void everyPartIsPassedOn(Class<?> parts) throws NoSuchMethodException {
        for (Method method : parts.getMethods()) {
            assertThat(PartsWithSettings.class
                            .getMethod(method.getName(), method.getParameterTypes())
                            .getDeclaringClass())
                    .as(method.getName())
                    .isEqualTo(PartsWithSettings.class);
        }
    }
}
