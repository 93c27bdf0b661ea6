package synclab.exercises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.child.SourceCompiler;
import synclab.exercises.child.StudentJvm;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Labs;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** That a lab's class really is a part of the engine: a right one changes nothing, and a wrong one breaks the game. */
class TrialTest {
    private static final SourceCompiler COMPILER = new SourceCompiler();
    private static final StudentJvm JVM = new StudentJvm();

    @AfterAll
    static void endTheChildren() {
        COMPILER.close();
        JVM.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gate", "rollback", "framing", "reliable", "delta"})
    void aSolutionGivesTheVeryRunThatTheEnginesOwnPartGives(String lab) {
        Scenario scenario = scenarioOf(lab, 1);

        assertThat(new Simulation(scenario, partsOf(lab, "solution", true), null)
                        .finish()
                        .digest())
                .isEqualTo(Simulation.run(scenario).digest());
    }

    /** The client predicts 100 a tick and the server allows 70, for 20 ticks. */
    @Test
    void aStudentsPredictionReproducesTheRubberBand() {
        try (Trial trial = Trial.ofAnswer(Labs.named("3"), "second-solution")) {
            Result result = trial.run(Scenarios.builtIn("rubber-band"));

            assertThat(result.passed()).isTrue();
            assertThat(result.metric(Metric.CORRECTIONS)).isEqualTo(20);
            assertThat(result.metric(Metric.MAX_CORRECTION)).isEqualTo(30);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, arrival-order, 0, in_sync",
        "2, guesses, 1, in_sync",
        "3, stale-snapshot, 1, expect.corrections",
        "5, restores-late, 0, in_sync",
        "6, judges-present, 0, expect.hits",
        "7, trusts-sender, 0, expect.illegal_moves",
        "10, refreshes-on-send, 0, expect.disconnects",
        "11, last-sent, 1, finished"
    })
    void withNoRefereeAWrongAnswerBreaksTheGameItself(String lab, String mistake, int scenario, String check) {
        Simulation simulation = new Simulation(scenarioOf(lab, scenario), partsOf(lab, mistake, false), null);

        assertThat(simulation.finish().checks())
                .filteredOn(each -> !each.passed())
                .extracting(Check::name)
                .contains(check);
        assertThat(simulation.failure()).isEmpty();
    }

    /** Input 1 leaves in tick 1 and takes three ticks, and so does the snapshot that covers it. */
    @Test
    void aRefereeStopsTheRunAtTheFirstWrongAnswerAndSaysWhy() {
        try (Trial trial = Trial.ofAnswer(Labs.named("3"), "replays-acknowledged")) {
            Result result = trial.run(trial.scenarios().get(0));

            assertThat(result.finished()).isFalse();
            assertThat(result.checks().get(0).detail())
                    .startsWith("stopped after 350 ms")
                    .endsWith("the snapshot already includes the input that ack names.");
        }
    }

    @Test
    void anAnswerThatIsNotThereIsRefusedWithThoseThatAre() {
        assertThatThrownBy(() -> Trial.ofAnswer(Labs.named("3"), "../lab02/solution"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("second-solution, snaps");
        assertThatThrownBy(() -> Trial.ofAnswer(Labs.named("12"), "solution"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("no class");
    }

    /** As a trial would give them, but without two new JVMs each time. */
    private static Parts partsOf(String name, String answer, boolean refereed) {
        CodeLab lab = (CodeLab) Labs.named(name);
        JVM.load(COMPILER.compile(List.of(lab.answer(answer))));
        return lab.parts(JVM, refereed);
    }

    private static Scenario scenarioOf(String name, int index) {
        CodeLab lab = (CodeLab) Labs.named(name);
        return lab.scenario(lab.scenarioNames().get(index), List.of());
    }
}
