package synclab.runner.internal.gamecheck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.game.Playable;
import synclab.runner.GameCheck;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.explore.Judge;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Scenario;

class GameCheckerTest {
    private static final Path PLANTED = Path.of("src/test/java/synclab/runner/internal/gamecheck/Planted.java");

    /** An empty cell is not checked. The place is a marked line, or a whole method. The ball steps in frames 1, 4 and 7, and rests in between. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Clock           | CLOCK                | line     |   | ball 100 | x    |
            Today           | CLOCK                | line     | 1 | ball 100 | x    |
            Seconds         | CLOCK                | line     | 1 | ball 100 | x    |
            RareTable       | STATIC_STATE         | line     |   |          |      | RareTable.STEPS
            RareList        | GAME_FIELD           | line     |   |          |      | RareList.steps
            RareBoost       | MAYBE_LEFT_OUT       | line     |   |          |      | Piece.boost
            Wraps           | TELEPORT             | line     | 3 | piece 100 | x   |
            Unsorted        | LIST_ORDER           | assemble |   |          | x    | Board.pieces
            RareRandom      | RANDOM               | line     |   |          |      |
            EnumHash        | IDENTITY_HASH        | line     | 1 |          |      |
            HashOrder       | HASH_ORDER           | line     | 1 | ball 100 | x    |
            MapOfOrder      | HASH_ORDER           | line     | 1 | ball 100 | x    |
            Address         | UNREPEATABLE         | act      |   | ball 100 | x    |
            StaticCounter   | STATIC_STATE         | line     | 1 | ball 100 | x    | StaticCounter.steps
            SharedGenerator | GAME_FIELD           | line     | 1 | ball 100 | x    | SharedGenerator.generator
            Mutates         | MUTATION             | line     |   |          | x    | State.runners[]
            LeavesOut       | LEFT_OUT             | line     | 2 | ball 100 | x    | State.rest
            Drops           | LOST_IN_ASSEMBLE     | assemble | 1 | ball 100 | rest | State.rest
            NeedsSecret     | NEEDS_SECRET         | line     | 0 |          |      |
            NeedsEverything | NEEDS_MISSING_THINGS |          |   |          |      |
            BreaksRule      | BROKEN_RULE          | brokenRule| 7 |          |      |
            Floats          | FLOATING_POINT       | line     |   |          |      |
            Gravity         | MOVED_BY_ADVANCE     | advance  | 1 | runner 1 | x    |
            Teleports       | TELEPORT             | advance  | 4 | ball 100 | x    |
            Deaf            | INPUTS_IGNORED       | act      |   |          |      |
            """)
    void aPlantedMistakeIsNamedAndNothingElseIs(
            String name, Problem problem, String place, Integer frame, String thing, String field, String javaField)
            throws Exception {
        Playable<?> game = Class.forName(Planted.class.getName() + "$" + name)
                .asSubclass(Playable.class)
                .getDeclaredConstructor()
                .newInstance();

        GameReport report = check(game, 0);

        assertThat(report.findings()).extracting(Finding::problem).containsExactly(problem);
        assertThat(report.passed()).isEqualTo(!problem.isError());
        Finding finding = report.findings().get(0);
        assertThat(finding.javaField()).isEqualTo(Optional.ofNullable(javaField));
        if (place != null) {
            assertThat(finding.place())
                    .isEqualTo(place.equals("line") ? placeMarked(name) : place + "() in Planted.java");
        }
        if (frame != null) {
            assertThat(finding.frame()).hasValue(frame);
        }
        if (thing != null) {
            assertThat(finding.symptom().map(Finding.Symptom::thing)).hasValue(thing);
        }
        if (field != null) {
            assertThat(finding.symptom().map(Finding.Symptom::field)).hasValue(field);
        }
    }

    @Test
    void harmlessUsesOfHashTablesAndGeneratorsPass() {
        GameReport report = check(new Planted.Innocent(), 3);

        assertThat(report.findings()).isEmpty();
        assertThat(report.frames()).isEqualTo(4 * 20);
        assertThat(report.scenarios()).isEqualTo(3);
        assertThat(report.unreached()).isEmpty();
    }

    @Test
    void aShallowCopyIsToldWhichPartItShares() throws IOException {
        Finding finding = check(new Planted.Shallow(), 0).findings().get(0);

        assertThat(finding.place()).isEqualTo(placeMarked("Shallow"));
        assertThat(finding.cause()).containsPattern("shallow: .* share Board.pieces\\[[01]]\\.");
        assertThat(finding.fix()).startsWith("Copy each element of Board.pieces too");
        assertThat(check(new Planted.Mutates(), 0).findings().get(0).fix()).isEqualTo(Problem.MUTATION.fix());
    }

    @Test
    void aRoundGoesOnWhileItReachesNewCodeAndAPassNamesWhatNeverRan() throws IOException {
        GameReport report = check(new Planted.Late(), 0);

        // The first round gets somewhere new in frame 19, and goes on for half its length of 20.
        assertThat(report.frames()).isEqualTo(19 + 10 + 3 * 20);
        assertThat(report.passed()).isTrue();
        assertThat(report.lines()).contains("NOTE  Not reached, so not checked: " + placeMarked("Late"));
    }

    @Test
    void whatOnlyTheHuntRunsCountsAsReached() throws IOException {
        // Rounds of 2 frames stop short of frame 19, and the hunt's runs do not.
        GameCode code = GameCode.of(new Planted.Late());

        assertThat(new GameChecker(1, 2, 0, new Workers(1), Progress.NONE)
                        .check(code)
                        .unreached())
                .singleElement()
                .asString()
                .endsWith(placeMarked("Late").replace("Planted.java:", "-"));
        assertThat(new GameChecker(1, 2, 3, new Workers(1), Progress.NONE)
                        .check(code)
                        .unreached())
                .containsExactly(placeMarked("Late"));
    }

    @Test
    void anEndlessLoopInAnObjectFailsTheTestAndDoesNotHangIt() throws IOException {
        // The copy must keep the constructor's 2: the ball is there when it steps in frame 7.
        assertThatThrownBy(GameCheck.of(new Planted.Endless(2))::assertPasses)
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("crash (" + placeMarked("Endless") + ")", "In frame 7", "did not end");
    }

    @Test
    void whatOnlyANetworkShowsIsShrunkToAScenarioThatFailsAgain() {
        GameReport report = check(new Planted.FailsOnLeaving(), GameChecker.USUAL_SCENARIOS);

        assertThat(report.findings()).extracting(Finding::problem).containsExactly(Problem.NETWORK);
        String toml = report.shrunk().orElseThrow().toToml();
        Scenario again = ScenarioInternals.get()
                .parse("shrunk", toml, GameCode.of(new Planted.FailsOnLeaving()).load(), List.of());
        assertThat(Judge.BUILT_IN.judge(again).failure().orElseThrow().detail()).contains("nobody leaves");
    }

    @Test
    void theManualExplainsEveryProblem() throws IOException {
        assertThat(Files.readString(Path.of("../docs/your-game.md")))
                .contains(Stream.of(Problem.values())
                        .map(problem -> "| `" + problem.key() + "` |")
                        .toList());
    }

    private static GameReport check(Playable<?> game, int scenarios) {
        return new GameChecker(1, 20, scenarios, new Workers(1), Progress.NONE).check(GameCode.of(game));
    }

    private static String placeMarked(String name) throws IOException {
        List<String> lines = Files.readAllLines(PLANTED);
        return "Planted.java:"
                + (1
                        + IntStream.range(0, lines.size())
                                .filter(index -> lines.get(index).endsWith("// " + name))
                                .findFirst()
                                .orElseThrow());
    }
}
