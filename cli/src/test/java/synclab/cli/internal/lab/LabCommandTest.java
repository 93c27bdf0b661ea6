package synclab.cli.internal.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.dispatch.CommandRunner;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

class LabCommandTest {
    private static final Lab LAB = Labs.named("3");

    @TempDir
    Path folder;

    private Path workspace;
    private Path file;

    @BeforeEach
    void init() {
        workspace = folder.resolve("my labs");
        file = workspace.resolve("src/lab03/MyPrediction.java");
        assertThat(Outcome.of("lab", "init", workspace.toString()).code()).isZero();
    }

    @Test
    void initPutsBackWhatIsMissingAndNeverOverwrites() throws IOException {
        Files.writeString(file, "mine");
        Files.delete(workspace.resolve("src/lab04/MyInterpolation.java"));

        assertThat(Outcome.of("lab", "init", workspace.toString()).out()).startsWith("Added 1 file ");
        assertThat(Outcome.of("course", "solutions", workspace.toString()).code())
                .isEqualTo(2);
        assertThat(file).hasContent("mine");
        assertThat(workspace.resolve("src/lab01/MySimulator.java"))
                .hasContent(Labs.named("1").starter().text());
    }

    @Test
    void initMakesNoWorkspaceInsideAnother() throws IOException {
        Outcome outcome = Outcome.of("lab", "init", workspace.resolve("a/b").toString());

        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("inside the workspace " + workspace);
        assertThat(workspace.resolve("a")).doesNotExist();
        // Some other course's folder is not a workspace.
        Files.createDirectories(folder.resolve("src/lab01"));
        assertThat(Outcome.of("lab", "init", folder.resolve("more").toString()).code())
                .isZero();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It spells paths as a POSIX shell does")
    void theLauncherIsNamedAsItMustBeTypedInTheWorkspace() throws IOException {
        Path checkout = Files.createDirectory(folder.resolve("my copy"));
        Path launcher = Files.createFile(checkout.resolve("synclab"));
        Path link = Files.createSymbolicLink(checkout.resolve("link"), workspace);

        assertThat(Shell.launcherFrom(checkout, launcher)).isEqualTo("./synclab");
        assertThat(Shell.launcherFrom(checkout.resolve("my-labs"), launcher)).isEqualTo("../synclab");
        assertThat(Shell.launcherFrom(link, launcher)).isEqualTo("'../my copy/synclab'");
        assertThat(Shell.launcherFrom(Path.of("/no/such/place"), launcher))
                .isEqualTo("'" + launcher.toRealPath() + "'");
    }

    @Test
    void anUntouchedWorkspaceEarnsNothing() throws IOException {
        Outcome outcome = lab("check", "--json");

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(outcome.json().get("format").asInt()).isEqualTo(1);
        assertThat(outcome.json().get("labs")).hasSameSizeAs(Labs.all()).allSatisfy(lab -> {
            assertThat(lab.get("score").asInt()).isZero();
            assertThat(lab.get("max_score").asInt()).isEqualTo(10);
            assertThat(lab.get("checks")).isNotEmpty();
        });
    }

    /** Input 1 and the snapshot that covers it take three ticks each. The server moves 140, and six inputs are given by then. */
    @Test
    void aFailureSaysWhereWhatAndWhyAndHowToWatchIt() throws IOException {
        Files.writeString(file, LAB.answer("replays-acknowledged").text());
        Path xml = folder.resolve("results.xml");

        Outcome outcome = lab("check", "3", "--junit", xml.toString());

        assertThat(outcome.code()).isEqualTo(1);
        assertThat(xml).content().containsPattern("<testsuite [^>]* errors=\"0\" time=\"(?!0.000)\\d+\\.\\d{3}\">");
        assertThat(outcome.out()).contains("""
                slow-server, seed 1, tick 7:
                  expected  (2140, 1000)
                  actual    (2340, 1000)
                  cause     Rule 3: start from (1140, 1000), and replay inputs 2 to 6, in order. You are one
                            move ahead: the snapshot already includes the input that ack names.
                  watch it  synclab gui slow-server --lab 3 --dir %s --seed 1 --at-ms 350
                """.formatted(Shell.quote(workspace.toString())));
        assertThat(xml)
                .content()
                .contains("<testsuite name=\"03-prediction\" tests=\"6\"", "<failure message=\"Rule 3: start from");
        // That command gets as far as asking for a display.
        assertThat(Outcome.of(
                                "gui",
                                "slow-server",
                                "--lab",
                                "3",
                                "--dir",
                                workspace.toString(),
                                "--seed",
                                "1",
                                "--at-ms",
                                "350")
                        .err())
                .contains("no display");
    }

    @Test
    void theListFollowsTheWork() throws IOException {
        Files.writeString(file, LAB.answer("solution").text());
        assertThat(lab("list").out())
                .containsPattern("prediction .* edited, not checked")
                .contains("Next: read src/lab03/README.md");

        assertThat(lab("check", "prediction").code()).isZero();

        assertThat(lab("list").out())
                .containsPattern("prediction .* 10 of 10, done")
                .contains("Next: read src/lab01/README.md");
    }

    @Test
    void hintsComeOneAtATimeForTheLabLastChecked() {
        lab("check", "3");
        assertThat(lab("hint").out()).contains("Lab 3", "Hint 1 of 3").doesNotContain("Hint 2");
        assertThat(lab("hint", "3").out()).contains("Hint 2 of 3").doesNotContain("Hint 3");
        lab("hint", "3");
        assertThat(lab("hint", "3").out()).contains("Hint 3 of 3").doesNotContain("again");
    }

    @Test
    void submitPacksTheWorkAndTheWrittenAnswersAlone() throws IOException {
        assertThat(lab("submit").err()).contains("nothing to hand in");
        Files.writeString(file.resolveSibling("answers.md"), "1. Because.");
        assertThat(lab("submit").out()).contains("src/lab03/answers.md", "(not started)");
        Files.writeString(file, LAB.answer("solution").text());
        assertThat(lab("submit", "--out", file.toString()).err()).contains("would be lost");

        assertThat(lab("submit").out())
                .contains("submission.zip:\n  src/lab03/MyPrediction.java\n  src/lab03/answers.md\n\n", "10 of 10")
                .doesNotContain("no written answers");
        assertThat(lab("list").out()).contains("10 of 10, done");

        Files.delete(file.resolveSibling("answers.md"));
        assertThat(lab("submit").out()).contains("no written answers for lab 3");
    }

    @Test
    void watchChecksAgainOnSave() throws Exception {
        BlockingQueue<String> screens = new LinkedBlockingQueue<>();
        StringWriter out = new StringWriter() {
            @Override
            public void flush() {
                screens.add(toString());
                getBuffer().setLength(0);
            }
        };
        Thread watcher = new Thread(() -> CommandRunner.run(
                new Terminal(out, new PrintWriter(Writer.nullWriter()), false, false),
                "lab",
                "watch",
                "3",
                "--dir",
                workspace.toString()));
        watcher.start();
        try {
            assertThat(screens.poll(2, TimeUnit.MINUTES)).contains("FAIL lab 3");
            Files.writeString(file, LAB.answer("solution").text());
            assertThat(screens.poll(2, TimeUnit.MINUTES)).contains("PASS lab 3");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void theQuizKeepsItsAnswersUntilAsked() {
        assertThat(lab("quiz", "--seed", "4").out())
                .contains("5. (Lab ", "lab quiz --seed 4 --count 5 --answers")
                .doesNotContain("Answer:");
        assertThat(lab("quiz", "--seed", "4", "--answers").out().split("Answer:", -1))
                .hasSize(6);
    }

    @Test
    void badUsageIsOneLineWithTheFix() {
        assertThat(List.of(
                        lab("check", "99"),
                        Outcome.of("lab", "check", "--dir", folder.toString()),
                        Outcome.of("lab"),
                        lab("quiz", "--count", "0"),
                        lab("check", "--junit", workspace.resolve("pom.xml").toString()),
                        Outcome.of("gui", "--answer", "snaps"),
                        Outcome.of("gui", "late", "--lab", "3")))
                .allSatisfy(outcome -> {
                    assertThat(outcome.code()).isEqualTo(2);
                    assertThat(outcome.err()).hasLineCount(1);
                });
    }

    @Test
    void runWritesItsChecksAsJUnitXml() {
        Path xml = folder.resolve("run.xml");

        assertThat(Outcome.of("run", "rubber-band", "--engine", "lockstep", "--junit", xml.toString())
                        .code())
                .isEqualTo(1);
        assertThat(xml).content().containsPattern("name=\"in_sync\"[^>]*>\\s*<failure");
    }

    private Outcome lab(String... words) {
        return Outcome.of(Stream.of(List.of("lab"), List.of(words), List.of("--dir", workspace.toString()))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }
}
