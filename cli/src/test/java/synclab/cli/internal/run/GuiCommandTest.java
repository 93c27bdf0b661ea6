package synclab.cli.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import synclab.exercises.Trial;
import synclab.exercises.labs.Labs;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;
import synclab.ui.LabRun;

class GuiCommandTest {
    @Test
    void aWrongAnswerIsDiagnosedAndTheClassStillPlaysOnAfterwards() {
        try (Trial trial = Trial.ofAnswer(Labs.named("3"), "replays-acknowledged")) {
            Scenario scenario = trial.scenarios().get(0);
            LabRun lab = GuiCommand.judge(trial, scenario, null);
            assertThat(lab.mistake()).contains("expected", "one move ahead");
            assertThat(lab.micros()).isBetween(1L, 1_000_000L);

            Simulation watched = new Simulation(scenario, trial.parts(), null);
            watched.advanceTo(2_000_000);
            assertThat(watched.failure()).isEmpty();
        }
    }
}
