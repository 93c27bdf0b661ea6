package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Outcome;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.dispatch.CommandRunner;

class RunCommandTest {
    @Test
    void thePlainVerdictComesFirstAndFitsAScreenInAscii() {
        String out = Outcome.of("run", "rubber-band").out();

        assertThat(out)
                .startsWith("PASS  rubber-band (statesync, seed 1)\n")
                .containsPattern("ok +converged")
                .containsPattern("corrections +20, up to 0.03 cells")
                .matches("[ -~\n]*");
        assertThat(out.lines()).hasSizeLessThan(25);
    }

    @Test
    void anotherGameShowsItsScoresAndEveryDistanceToThreePlaces() {
        // Nobody touches the puck, and so nobody scores, in the two seconds of this run.
        assertThat(Outcome.of("run", "hockey-self").out())
                .containsPattern("P1's score +0\n +P2's score +0\n")
                .containsPattern("things drawn off by +0.900 cells");
        assertThat(Outcome.of("run", "rubber-band").out()).doesNotContain("score");
    }

    @Test
    void withALabItRunsThatLabsFilesOnThatLabsEngine(@TempDir Path folder) {
        String dir = folder.toString();
        Outcome.of("lab", "init", dir, "--student", "ada", "--labs", "13");

        assertThat(Outcome.of("run", "session.toml", "--lab", "13", "--dir", dir)
                        .out())
                .contains("desync at frame");
        assertThat(Outcome.of("run", folder.resolve("src/lab13/session.toml").toString())
                        .out())
                .startsWith("PASS");
        assertThat(Outcome.of("run", "--lab", "13", "--dir", dir).out()).startsWith("PASS  lab13-bug");
        assertThat(Outcome.of("run", "--lab", "13", "--dir", dir, "--broken", "1")
                        .err())
                .contains("no numbered engines");
    }

    @Test
    void aBrokenEngineRunsItsOwnTestUnlessAnotherIsNamed() {
        assertThat(Outcome.of("run", "--lab", "14", "--answer", "solution", "--broken", "3")
                        .out())
                .startsWith("FAIL  lab14-test3");
    }

    @Test
    void aFailureNamesTheCheckAndItsNumbers() {
        assertThat(Outcome.of("run", "rubber-band", "--set", "expect.corrections=<=5")
                        .out())
                .startsWith("FAIL")
                .containsPattern("FAILED +expect.corrections +expected <= 5, got 20");
    }

    @Test
    void verboseShowsPredictedBesideAuthoritativeAndEndsWithTheVerdict() {
        String out = Outcome.of("run", "rubber-band", "--verbose").out();

        // At tick 20 the server has 17 inputs at 70; the client has 14 confirmed at 70 and 6 guessed at 100.
        assertThat(block(out, 20)).containsPattern("player1 +20 +[0-9a-f]{16} +\\(1.58, 0.00\\) +\\(1.19, 0.00\\)");
        assertThat(out).endsWith(Outcome.of("run", "rubber-band").out());
    }

    @Test
    void verboseDrawsEachPlayerOnTheGrid() {
        List<String> rows = block(
                        Outcome.of("run", "classic-lockstep", "-v", "--set", "ticks=1")
                                .out(),
                        2)
                .lines()
                .skip(1)
                .toList();

        // Frame 1 leaves the players at [2, 1] and [7, 8].
        assertThat(rows.get(1)).startsWith("  . . 1 . . . . . . .");
        assertThat(rows.get(8)).startsWith("  . . . . . . . 2 . .");
    }

    @Test
    void withJsonTheVerboseTableGoesToStderr() {
        Outcome outcome = Outcome.of("run", "rubber-band", "--json", "--verbose");

        assertThat(outcome.out())
                .isEqualTo(Outcome.of("run", "rubber-band", "--json").out());
        assertThat(outcome.err()).contains("tick 20, 2000 ms");
    }

    @Test
    void flagsReachTheRunAndBeatSet() throws IOException {
        JsonNode result = Outcome.of(
                        "run",
                        "classic-lockstep",
                        "--json",
                        "--engine",
                        "StateSync",
                        "--seed",
                        "9",
                        "--set",
                        "seed=3",
                        "--set",
                        "ticks=2")
                .json();

        assertThat(result.get("engine").textValue()).isEqualTo("statesync");
        assertThat(result.get("seed").longValue()).isEqualTo(9);
        assertThat(result.at("/nodes/0/players")).hasToString("[[3000,1000],[6000,8000]]");
    }

    @Test
    void aWatchedRunGivesTheSameResultAsAnUnwatchedOne() {
        StringWriter out = new StringWriter();

        CommandRunner.run(
                new Terminal(out, new PrintWriter(new StringWriter()), false, true), "run", "first-look", "--json");

        assertThat(out.toString())
                .contains("digest")
                .isEqualTo(Outcome.of("run", "first-look", "--json").out());
    }

    private static String block(String out, int tick) {
        int start = out.indexOf("tick " + tick + ",");
        return out.substring(start, out.indexOf("\n\n", start));
    }
}
