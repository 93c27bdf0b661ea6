package synclab.ui.internal.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.kit.ScreenName;
import synclab.ui.internal.recording.Incident;

/** Takes each built-in lesson with its own controls, as its steps say. */
class LessonStepsCheck extends LessonFixture {
    @ParameterizedTest
    @MethodSource("synclab.runner.lesson.Lessons#builtInNames")
    void eachStepIsTickedWhenItIsDoneAndNotBefore(String name) {
        open("rubber-band");
        Lesson lesson = tryLesson(name);
        List<String> steps = lesson.steps().stream().map(Lesson.Step::name).toList();
        assertThat(view.screen()).isEqualTo(lesson.presentation().onStage() ? ScreenName.STAGE : ScreenName.DETAILS);

        for (String step : steps) {
            assertThat(ticked(lesson)).as("before " + step).isEqualTo(steps.subList(0, steps.indexOf(step)));
            perform(name + " " + step);
        }

        assertThat(ticked(lesson)).isEqualTo(steps);
        showWhy();
        assertThat(node("untried").isVisible()).isFalse();
    }

    private void perform(String step) {
        switch (step) {
            case "old-news far", "more-latency far" -> drag("network-latency_ms", 1.2);
            case "old-news waiting" -> click("statesync-prediction");
            case "old-news wrong" -> {
                click("statesync-prediction");
                drag("world-speed_percent", 0.3);
            }
            case "more-latency look", "close-enough first" -> click("row-0-next");
            case "more-latency snap" -> {
                click("statesync-reconciliation-snap");
                drag("network-latency_ms", 0.3);
            }
            case "same-present miss" -> chooseInList(Incident.Kind.MISS);
            case "same-present rewind" -> click("statesync-lag_compensation");
            case "same-present hit" -> chooseInList(Incident.Kind.HIT);
            case "old-puck watch" -> watchToTheEnd();
            case "old-puck near", "sudden-turn near" -> drag("network-latency_ms", 0.1);
            case "old-puck world" -> {
                drag("network-latency_ms", 0.6);
                click("statesync-predict-world");
            }
            case "sudden-turn look" -> click("row-0-next");
            case "sudden-turn own" -> click("statesync-predict-self");
            case "own-rocket late", "one-kit look", "safe-behind-wall look" -> watchToTheEnd();
            case "own-rocket early" -> {
                click("statesync-predict_spawns");
                click("row-0-next");
            }
            case "one-kit wait" -> {
                click("statesync-predict_events");
                watchToTheEnd();
            }
            case "safe-behind-wall cap" -> drag("statesync-max_rewind_ms", 0.05);
            case "safe-behind-wall off" -> click("statesync-lag_compensation");
            case "who-sees-first look" -> click("row-0-next");
            case "who-sees-first far" -> drag("network-latency_ms", 0.5);
            case "who-sees-first raw" -> drag("statesync-interpolation_ms", -0.2);
            case "arrival-order end", "close-enough end" -> {
                watchToTheEnd();
                assertThat(onStage("left-board")).contains("P1 wins");
                assertThat(onStage("right-board")).contains("P2 wins");
            }
            case "arrival-order instant" -> drag("network-latency_ms", -0.2);
            case "arrival-order ordered", "close-enough integers" -> choose("lockstep-fault", "none");
            case "hash-mismatch repair" -> {
                assertThat(onStage("left-footer")).contains("a guess", "differs");
                click("row-0-next");
                assertThat(onStage("left-footer")).contains("same");
            }
            case "hash-mismatch real" -> {
                nudgeLeft("world-speed_percent");
                watchToTheEnd();
                assertThat(onStage("left-footer")).contains("differs").doesNotContain("a guess");
            }
            case "lockstep-cheats end" -> watchToTheEnd();
            case "lockstep-cheats wider" -> drag("statesync-interest_radius", 0.7);
            case "lockstep-cheats all" -> drag("statesync-interest_radius", -0.2);
            case "peer-to-peer relay", "peer-to-peer smooth" -> click("lockstep-topology-relay");
            case "peer-to-peer freeze" -> {
                click("lockstep-topology-mesh");
                drag("network-up-bandwidth_kbps", 0.12);
                chooseInList(Incident.Kind.STALL);
            }
            case "moba slow" -> {
                chooseInList(Incident.Kind.STALL);
                assertThat(text("lockstep-peer0-status")).contains("Waits for Relay");
                assertThat(text("explanation")).contains("P3’s key");
            }
            case "fast-tcp held" -> chooseInList(Incident.Kind.BLOCKED);
            case "fast-tcp udp" -> click("network-transport-udp");
            case "fast-tcp far" -> drag("network-latency_ms", 0.15);
            case "moba army" -> drag("world-units", 0.53);
            case "moba physics" -> nudgeLeft("world-speed_percent");
            default -> throw new AssertionError("Say here how a student does " + step);
        }
    }

    private void nudgeLeft(String slider) {
        click(read(() -> view.scene().lookup("#" + slider).lookup(".thumb")));
        type(KeyCode.LEFT);
        assertThat(scenario().get(Settings.SPEED_PERCENT)).isEqualTo(99);
    }
}
