package synclab.exercises.internal.labs.bug;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Labs;
import synclab.runner.Diagnosis;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

class FindTheBugLabTest {
    private static final FindTheBugLab ADA = labOf("ada");

    static FindTheBugLab labOf(String student) {
        return new FindTheBugLab(new Variant("", student));
    }

    private static FindTheBugLab labWith(FaultKind kind) {
        return IntStream.iterate(0, number -> number + 1)
                .mapToObj(number -> labOf("s" + number))
                .filter(lab -> lab.bugCase().fault().kind() == kind)
                .findFirst()
                .orElseThrow();
    }

    /** Each check's mistake, or "ok". */
    private static List<String> verdicts(FindTheBugLab lab, List<Source> files) {
        return new BugMarking(lab.bugCase(), files)
                .marks().stream()
                        .map(mark -> mark.failure().map(Failure::mistake).orElse("ok"))
                        .toList();
    }

    /** The lab's solution, with one of its files edited. */
    private static List<Source> edited(FindTheBugLab lab, LabFile role, UnaryOperator<String> edit) {
        return lab.answer("solution").stream()
                .map(file ->
                        file.name().equals(role.fileName()) ? new Source(file.name(), edit.apply(file.text())) : file)
                .toList();
    }

    @Test
    void aControlThatMissesTheMomentIsToldWhyStayingInSyncIsNotEnough() {
        FindTheBugLab lab = labWith(FaultKind.COUNTER_WRAP);
        List<Source> files = edited(lab, LabFile.CONTROL, text -> text.replaceAll("inputs = \".*\"", "inputs = \"S\""));

        assertThat(new BugMarking(lab.bugCase(), files)
                        .marks()
                        .get(3)
                        .failure()
                        .orElseThrow()
                        .actual())
                .contains("miss the moment");
    }

    @Test
    void storedWorkspacesKeepTheirVariants() {
        String cases = Stream.of("ada", "bo", "s1234567")
                .map(FindTheBugLabTest::labOf)
                .map(lab -> lab.bugCase().fault() + lab.session().text())
                .collect(joining());
        assertThat(DigestUtils.sha256Hex(cases)).startsWith("e79e4317fa8984c5");
    }

    @ParameterizedTest
    @EnumSource
    void eachKindCanBeSolvedInTwoWaysAndNoOtherKindEarnsItsMarks(FaultKind kind) {
        FindTheBugLab lab = labWith(kind);
        for (String solution : Labs.SOLUTIONS) {
            assertThat(verdicts(lab, lab.answer(solution))).containsOnly("ok");
        }
        for (FaultKind other : EnumSet.complementOf(EnumSet.of(kind))) {
            assertThat(verdicts(lab, edited(lab, LabFile.FINDING, text -> text.replace(kind.key(), other.key()))))
                    .containsExactly("ok", "ok", "ok", "unproven-kind");
        }
    }

    @ParameterizedTest
    @EnumSource
    void theSessionHasTheSignatureThatTheHandoutGives(FaultKind kind) {
        FindTheBugLab lab = labWith(kind);
        Scenario session = lab.scenarioOf(List.of(lab.session()), List.of())
                .with(Settings.TICKS, lab.bugCase().moment() + 1);
        Scenario noLatency = session.with(Settings.LATENCY_MS, 0);
        Function<Scenario, Experiment> run =
                scenario -> Experiment.run(scenario, lab.bugCase().fault());
        assertThat(run.apply(session).diagnosis().map(Diagnosis::frame))
                .contains(lab.bugCase().sessionFrame());
        assertThat(run.apply(noLatency.with(Settings.ENGINE, Engine.LOCKSTEP)).isHarmless())
                .isEqualTo(kind == FaultKind.UNSAVED_STATE || kind == FaultKind.STALE_CACHE);
        assertThat(run.apply(noLatency.with(Settings.SELF_TEST, true)).failsSelfTest())
                .isEqualTo(kind == FaultKind.UNSAVED_STATE);
    }

    @Test
    void withNoControlTheRightKindIsRefusedLikeAnyOther() {
        String starter = ADA.starters().get(2).text();
        for (FaultKind kind : FaultKind.values()) {
            List<Source> files = new ArrayList<>(edited(ADA, LabFile.CONTROL, text -> starter));
            files.set(1, new Source("finding.toml", "kind = '" + kind.key() + "'"));
            assertThat(verdicts(ADA, files)).last().isEqualTo("unproven-kind");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            engine = "\\w+"     | engine = "statesync"          | breaks-rules
            size = \\d+         | size = 200                    | breaks-rules
            coins = 0          | units = 5000                  | breaks-rules
            inputs = "S"       | bot = "wander"                | breaks-rules
            ticks = \\d+        | ticks = 10000000              | too-large
            inputs = "S"       | start_ms = 100000             | never-ends
            inputs = "S"       | loss_percent = 100            | never-ends
            inputs = "S"       | cheat = "teleport"            | breaks-right-engine
            inputs = "S"       | ping_log = "other.txt"        | unreadable
            first_desync_frame | desyncs                       | ok
            """)
    void aScenarioKeepsToTheLimits(String pattern, String replacement, String verdict) {
        assertThat(verdicts(ADA, edited(ADA, LabFile.BUG, text -> text.replaceFirst(pattern, replacement))))
                .containsOnly(verdict);
    }

    @Test
    void aScenarioAsTheWindowSavesItIsAnAnswer() {
        assertThat(verdicts(
                        ADA,
                        edited(
                                ADA,
                                LabFile.BUG,
                                text -> Scenarios.parse("", text, List.of()).toToml())))
                .containsOnly("ok");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            player 2 | x                           | true
            Player 2 | x, in thousandths of a cell | true
            玩家 2    | x（单位：千分之一格）           | true
            P2       | X                           | true
            ``       | player2's x                 | true
            player2  | player2's x                 | true
            player 1 | player2's x                 | false
            player 2 | y                           | false
            peer 2   | x                           | false
            ``       | x                           | false
            """)
    void aFieldIsNamedAsTheWindowOrTheCommandLineNamesIt(String entity, String field, boolean right) {
        Finding finding = Finding.read(new Source("f", "entity = \"" + entity + "\"\nfield = \"" + field + "\""));
        assertThat(finding.namesField(new Diagnosis.Field("player", 2, "x"))).isEqualTo(right);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s.toml", "bugg_17_%s-1.toml", "work/%s (2).toml", "my %s v2.TOML", "%s.toml.txt"})
    void renamedFilesAreToldApartFromEachOtherAndFromTheSession(String pattern) {
        List<Source> files = Stream.concat(ADA.givenFiles().stream(), ADA.answer("solution").stream())
                .map(file -> new Source(pattern.formatted(file.name().replace(".toml", "")), file.text()))
                .toList();
        Work.Answer answer = new Work(files, List.of(), List.of()).answerTo(LabInternals.labOf(ADA));
        assertThat(answer.sources()).isEqualTo(files.subList(1, 4));
        assertThat(answer.doubt()).isEmpty();
    }

    @Test
    void filesSavedUnderTheWindowsNamesCountBeforeStartersAndOtherLabsFiles() {
        List<Source> saved = ADA.answer("solution").stream()
                .map(file -> new Source("lab13-" + file.name(), file.text()))
                .toList();
        List<Source> files = new ArrayList<>(ADA.starters());
        files.add(new Source("Delta.java", "entity = null;"));
        files.add(new Source("a-bug.toml", "name = 'lab14-test1'"));
        files.addAll(saved);
        assertThat(new Work(files, List.of(), List.of())
                        .answerTo(LabInternals.labOf(ADA))
                        .sources())
                .isEqualTo(saved);
    }
}
