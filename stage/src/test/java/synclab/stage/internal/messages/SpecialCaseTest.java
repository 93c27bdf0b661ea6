package synclab.stage.internal.messages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.words.StageFiles;

class SpecialCaseTest {
    @ParameterizedTest
    @CsvSource({
        "statesync.prediction=false, engine.statesync.motto, no_prediction",
        "statesync.authority=client, engine.statesync.motto, client_authority",
        "statesync.reconciliation=off, engine.statesync.motto, no_reconciliation",
        "lockstep.max_prediction=0, engine.rollback.motto, no_guessing",
        "engine=rollback, lens.delay.hint, guessing",
        "lockstep.topology=relay, lockstep.input_delay.hint, relayed",
        "network.transport=tcp, lens.calls.hint, stream"
    })
    void aSettingThatMakesAMessageUntrueChoosesAnother(String setting, String key, String special) {
        Scenario usual = Scenarios.builtIn("rubber-band");

        assertThat(SpecialCase.keyFor(usual, key)).isEqualTo(key);
        assertThat(SpecialCase.keyFor(usual.with(List.of(Assignment.ofSet(setting))), key))
                .isEqualTo(key + ".if." + special);
    }

    @Test
    void everyStandInNamesAMessageAndACase() {
        List<String> cases =
                Stream.of(SpecialCase.values()).map(Messages::keyOf).toList();
        List<String> standIns = Messages.TOPICS.stream()
                .flatMap(topic ->
                        StageFiles.words(List.of("messages/" + topic), Locale.ENGLISH).stringPropertyNames().stream())
                .filter(key -> key.contains(".if."))
                .toList();

        assertThat(standIns).isNotEmpty().allSatisfy(key -> {
            int split = key.indexOf(".if.");
            assertThat(Messages.find(key.substring(0, split))).isPresent();
            assertThat(key.substring(split + ".if.".length())).isIn(cases);
        });
    }

    @Test
    void aSpeedMismatchIsWrittenAsTheDifference() {
        Messages.use(Locale.ENGLISH);

        assertThat(Stream.of(100, 99, 105).map(Units::mismatch)).containsExactly("none", "−1 %", "+5 %");
    }
}
