package synclab.runner.internal.units;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Metric;

class MetricUnitsTest {
    /** Readers of the JSON see only the key, so it must not contradict the unit. */
    @ParameterizedTest
    @EnumSource(Metric.class)
    void aKeyAgreesWithItsUnit(Metric metric) {
        Unit unit = ScenarioInternals.get().unitOf(metric);

        assertThat(unit == Unit.MILLISECONDS).isEqualTo(metric.key().endsWith("_ms"));
        assertThat(unit == Unit.TICKS).isEqualTo(metric.key().endsWith("_ticks"));
        assertThat(unit == Unit.PERCENT).isEqualTo(metric.key().endsWith("_percent"));
        assertThat(unit == Unit.BYTES).isEqualTo(metric.key().contains("bytes"));
    }
}
