package synclab.exercises.internal.labs.capstone;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.gamejvm.GameChild;
import synclab.exercises.internal.gamejvm.GameJvm;
import synclab.exercises.internal.labkit.Digests;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.runner.Result;
import synclab.runner.Simulation;

class CapstoneLabTest {
    private static final CapstoneLab SAMPLE = new CapstoneLab(Variant.SAMPLE);
    private static final Lab LAB = LabInternals.builtIn().stream()
            .filter(lab -> lab.number() == 16)
            .findFirst()
            .orElseThrow();

    /** A stored workspace must keep its brief. */
    @Test
    void variantsNeverChange() {
        String briefs = Stream.of("ada", "bo", "student-1", "李雷")
                .map(id -> Brief.of(new Variant("spring", id)).toString())
                .collect(joining());
        assertThat(Digests.numberOf("", briefs)).isEqualTo(7054486869893223288L);
    }

    @Test
    void everyTemplateFillsInForEveryMechanic() {
        Set<String> mechanics = new TreeSet<>();
        for (int student = 0; student < 30; student++) {
            Variant variant = new Variant("", "s" + student);
            CapstoneLab lab = new CapstoneLab(variant);
            Brief brief = Brief.of(variant);
            Stream.of(brief.movement(), brief.weapon(), brief.prize(), brief.reward())
                    .map(Mechanic::name)
                    .forEach(mechanics::add);
            assertThat(lab.material("README.md"))
                    .containsSubsequence("\n1. **Players", "\n2. **FIRE", "\n3. **", "\n4. **Scores")
                    .doesNotContain("%if", "${");
            assertThat(lab.answerNames().stream().map(lab::answer)).doesNotHaveDuplicates();
        }
        assertThat(mechanics).hasSize(4 + 3 + 3 + 3);
    }

    @Test
    void aRenamedGameIsFoundWithItsHelperAndWithoutTheApi() {
        List<Source> answer = SAMPLE.answer("second-solution");
        List<Source> files = new ArrayList<>(List.of(
                new Source("ada_12_34_Game-1.java", answer.get(0).text()),
                new Source("ada_12_35_Model.java", answer.get(1).text())));
        WorkspaceFiles.contents(new Enrolment(Course.of(List.of(LAB)), Optional.of("sample")), List.of(LAB), "synclab")
                .forEach((name, text) -> {
                    if (name.endsWith(".java")) {
                        files.add(new Source(name, text));
                    }
                });
        assertThat(files)
                .extracting(Source::name)
                .contains("src/synclab/core/game/Playable.java", "src/lab16/MyGame.java");
        assertThat(files).noneMatch(file -> file.text().contains("@Nullable"));
        Work work = new Work(files, List.of(), List.of());
        assertThat(work.answerTo(LAB).sources()).containsExactlyElementsOf(files.subList(0, 2));
        assertThat(Labs.all()).allMatch(lab -> work.candidatesFor(lab).isEmpty());
    }

    @Test
    void aGameThatCouldChangeItsJvmIsNotPlain() {
        String starter = SAMPLE.starters().get(0).text();
        String todo = "// TODO: rules 2, 3 and 4.";
        Function<String, Boolean> isPlain =
                code -> GameChild.codeOf(List.of(new Source("MyGame.java", starter.replace(todo, code))))
                        .isPlain();
        assertThat(isPlain.apply("System.out.println(new java.util.TreeMap<>() + \"\" + new int[1].clone());"))
                .isTrue();
        assertThat(isPlain.apply("new Thread() {}.start();")).isFalse();
        assertThat(isPlain.apply("java.util.Locale.setDefault(null);")).isFalse();
        assertThat(isPlain.apply("java.util.function.Consumer<java.io.PrintStream> set = System::setOut;"))
                .isFalse();
    }

    /** The starter makes no shot, so it misses the budget of predicted spawns. */
    @Test
    void theLabsScenarioRunsTheAnswerAgainstTheBudgets() {
        Result run = Simulation.run(SAMPLE.scenarioOf(SAMPLE.starters(), List.of()));
        assertThat(run.passed()).isFalse();
        assertThat(run.checks())
                .anyMatch(check -> !check.passed() && check.toString().contains("spawns_predicted"));
    }

    /** On this seed, few of this brief's seekers live to their last advance. */
    @Test
    void aShotThatCannotHitInItsLastAdvanceIsCaught() {
        Variant variant = new Variant("", "cover-0");
        String right = new CapstoneLab(variant).answer("solution").get(0).text();
        String wrong = right.replace("(\"age\") >= 7", "(\"age\") >= 7 && shot.get(\"age\") < 40");
        Map<Goal, Failure> failures = new EnumMap<>(Goal.class);
        try (GameJvm jvm = new GameJvm()) {
            jvm.mark(game -> {
                assertThat(game.compile(List.of(new Source("MyGame.java", wrong))))
                        .isEmpty();
                new RuleCheck(Brief.of(variant), game, failures).run(2);
                return failures;
            });
        }
        assertThat(failures).containsKey(Goal.SCORES);
    }

    @Test
    void theBudgetsGoByTheWorstNetwork() {
        Budgets.Run atTheLimits =
                new Budgets.Run("", List.of(), Budgets.MOST_KBPS, Budgets.MOST_CORRECTIONS, 20, Budgets.MOST_DENIED);
        Budgets.Run over = new Budgets.Run("", List.of(), Budgets.MOST_KBPS + 1, 0, 20, Budgets.MOST_DENIED + 1);
        assertThat(Budgets.judge(List.of(atTheLimits))).allMatch(Mark::passed);
        assertThat(Budgets.judge(List.of(atTheLimits, over)))
                .extracting(mark -> mark.failure().orElseThrow().mistake())
                .containsExactly("over-bandwidth", "spawns-denied");
    }
}
