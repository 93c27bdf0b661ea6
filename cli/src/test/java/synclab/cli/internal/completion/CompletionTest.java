package synclab.cli.internal.completion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;
import synclab.cli.internal.dispatch.Commands;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenarios;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs bash")
class CompletionTest {
    private static final String PRESS_TAB = """
            source ./script
            COMP_WORDS=(synclab "$@") COMP_CWORD=$#
            _synclab
            printf '%s\\n' "${COMPREPLY[@]}"
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeScript() throws IOException {
        Files.writeString(folder.resolve("script"), Outcome.of("completion").out());
        Files.createFile(Files.createDirectory(folder.resolve("some")).resolve("file of mine.toml"));
        Files.createFile(folder.resolve("old-mine.toml"));
    }

    /** The words are as bash splits them, with "=" by itself. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            swe                                  | sweep
            lab ch                               | check
            run rubber-b                         | rubber-band
            run some/fi                          | some/file of mine.toml
            run --json --seed 3 rubber-b         | rubber-band
            run --set ticks = 5 rubber-b         | rubber-band
            run duel --trace so                  | some
            run duel --jun                       | --junit
            run duel --seed so                   | ''
            run duel --set ticks =               | ''
            run duel --set network.lat           | network.latency_ms=
            run duel --set player.1.inp          | player.1.inputs=
            run duel --engine ro                 | rollback
            run duel --engine = ro               | rollback
            run duel --engine =                  | lockstep;statesync;rollback;echo
            gui --lesson ol                      | old-news;old-puck;old-mine.toml
            gui --theme d                        | dark
            gui --lang z                         | zh
            gui --lab 3 --answer sna             | snaps
            lesson mo                            | more-latency;moba
            lab check pre                        | prediction
            lab check --dir so                   | some
            course grade --labs 1,pre            | 1,prediction
            sweep duel --metric resp             | response_ms
            sweep duel --vary network.lat        | network.latency_ms=
            advise m                             | moba
            advise --anti-cheat s                | strict
            advise --no-d                        | --no-deterministic
            """)
    void tabOffers(String typed, String offers) throws Exception {
        assertThat(offersAfter(typed.split(" ", -1))).containsExactlyInAnyOrder(offers.split(";", -1));
    }

    @Test
    void everyCommandIsOffered() throws Exception {
        assertThat(offersAfter("")).isEqualTo(Commands.NAMES);
    }

    @Test
    void everyKeyThatIsOfferedIsKnown() {
        assertThat(Assignment.keys())
                .allSatisfy(key -> assertThat(String.valueOf(
                                catchThrowable(() -> Scenarios.parse("", "", List.of(Assignment.ofSet(key + "=1"))))))
                        .doesNotContain("unknown"));
    }

    private static List<String> offersAfter(String... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("bash", "-c", PRESS_TAB, "bash"));
        command.addAll(List.of(words));
        Outcome outcome = Outcome.of(new ProcessBuilder(command).directory(folder.toFile()), folder);
        assertThat(outcome.err()).isEmpty();
        return outcome.out().lines().toList();
    }
}
