package synclab.cli.internal.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.cli.Outcome;
import synclab.cli.internal.console.ExitCode;
import synclab.exercises.course.Workspace;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Labs;

class ExploreCommandTest {
    @TempDir
    Path folder;

    @Test
    void aHuntThatFindsNothingSaysWhatItCovered() {
        Outcome outcome = Outcome.of("explore", "--scenarios", "20", "--engine", "rollback", "--seed", "9");

        assertThat(outcome.code()).isZero();
        assertThat(outcome.out())
                .startsWith("PASS  20 scenarios, and no failure (seed 9)")
                .contains("rollback 20", "packets_lost");
    }

    @Test
    void aFaultIsSavedAsASmallScenarioThatStillFails() throws IOException {
        Path small = folder.resolve("small.toml");

        Outcome outcome = Outcome.of("explore", "fault-floating-point", "--out", small.toString());

        assertThat(outcome.code()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(outcome.out()).contains(Files.readString(small));
        assertThat(Files.readString(small))
                .startsWith("# Fails in_sync")
                .contains("floating_point")
                .doesNotContain("[network]");
        assertThat(Outcome.of("run", small.toString()).code()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(Outcome.of("explore", "--as-is", small.toString()).code()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(Outcome.of("explore", "--as-is", small.toString(), "--set", "lockstep.fault=none")
                        .code())
                .isZero();
    }

    @Test
    void aStudentsClassThatExitsIsFoundOutAndTheCommandLives() throws IOException {
        Outcome.of("lab", "init", folder.toString(), "--labs", "2");
        CodeLab lab = (CodeLab) Labs.named("2");
        Files.writeString(
                folder.resolve(Workspace.pathOf(lab) + lab.fileName()),
                lab.answer("solution").text().replace("nextFrame() {", "nextFrame() { System.exit(0);"));
        Path small = Files.writeString(folder.resolve("one.toml"), "ticks = 2\n[[player]]");

        Outcome outcome = Outcome.of("explore", "--as-is", small.toString(), "--lab", "2", "--dir", folder.toString());

        assertThat(outcome.code()).as(outcome.err()).isEqualTo(ExitCode.CHECK_FAILED);
        assertThat(outcome.out()).contains("# Fails replaced_part", "ticks = 1\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --scenarios 0       | use at least 1
            --as-is             | Name its file
            --seed x            | --seed
            --engine chess      | "lockstep"
            --set world.sise=3  | Did you mean world.size?
            --lab 12            | has no class
            --answer solution   | Add --lab
            """)
    void badInputIsRefusedWithTheFix(String words, String message) {
        Outcome outcome = Outcome.of(("explore " + words).split(" ", -1));

        assertThat(outcome.code()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(outcome.err()).contains(message);
    }
}
