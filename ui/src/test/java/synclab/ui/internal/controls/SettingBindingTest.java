package synclab.ui.internal.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.SettingBinding;

class SettingBindingTest {
    private static final String LOG = "{name = 'dorm', interval_ms = 1000, round_trips_ms = '40'}";

    /** A log for everyone in both directions is no override: it disables the slider. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            player = [{ping_log = LOG}, {}]                     | true
            player = [{down.ping_log = LOG}, {}]                | true
            change = [{at_ms = 500, ping_log = LOG}]            | true
            network.up.ping_log = LOG                           | true
            network.ping_log = LOG                              | false
            network = {up.ping_log = LOG, down.ping_log = LOG}  | false
            """)
    void aPingLogForAPartOfTheGameOverridesTheLatency(String toml, boolean overridden) {
        Scenario scenario = Scenarios.parse("logged", toml.replace("LOG", LOG), List.of());

        assertThat(SettingBinding.of(Settings.LATENCY_MS).isOverriddenIn(scenario))
                .isEqualTo(overridden);
        assertThat(SettingBinding.of(Settings.JITTER_MS).isOverriddenIn(scenario))
                .isFalse();
    }
}
