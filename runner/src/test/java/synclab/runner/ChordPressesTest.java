package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.InputText;
import synclab.runner.scenario.Engine;

/** One press is one action, for each button of a chord. */
class ChordPressesTest {
    private static final String GAME = """
            game = "hockey"
            ticks = 30
            player = [{}, {}]
            """;

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void aScriptsChordsAreGivenWhole(Engine engine) {
        Run run = Run.toml(GAME, "engine=" + engine.key(), "ticks=5", "player.1.inputs=R (RJ)*2 (F@90)");

        assertThat(textOf(run)).isEqualTo("R(RJ)(RJ)(F@90)S");
    }

    /** Ticks start at 1,000 and 1,050 ms. The last column is every input but staying. */
    @ParameterizedTest
    @CsvSource({
        "1010:U 1020:F 1040:S, (UF)",
        "1000:R 1010:(RJ) 1040:R 1110:S, R(RJ)R",
        "1000:R 1010:(RF@90) 1020:(RF@95) 1040:R 1110:S, R(RF@90)R",
        "1000:(F@90) 1020:(F@95) 1040:S, (F@90)",
        "1000:(F@90) 1020:(F@95) 1060:S, (F@90)(F@95)",
        "1010:(F@90) 1020:(J@10) 1040:S, (F@90)(J@10)",
        "1010:(F@90) 1020:(J@10) 1060:S, (F@90)(J@10)",
        "1010:F 1020:J 1040:S, (FJ)",
        "1005:R 1010:L 1020:R 1030:(RJ) 1060:R 1110:S, (LJ)R"
    })
    void eachButtonThatNoTickReadIsGivenOnceWithItsAim(String keys, String given) {
        for (Engine engine : Engine.syncing()) {
            Run run = Run.toml(GAME, "engine=" + engine.key(), "network.latency_ms=50", "player.1.keys=" + keys);

            assertThat(textOf(run).replace("S", "")).as(engine.key()).isEqualTo(given);
        }
    }

    /** The game stalls for its first round trip, and then the delay grows. These taps cover all of that. */
    @ParameterizedTest
    @ValueSource(strings = {"lockstep", "rollback"})
    void aStallOrAGrowingDelayRepeatsNoTapAndInterruptsNoWalk(String engine) {
        for (int at = 190; at < 1250; at += 50) {
            Run run = Run.toml(
                    GAME,
                    "engine=" + engine,
                    "ticks=45",
                    "network.latency_ms=300",
                    "lockstep.input_delay=auto",
                    "player.1.keys=0:R " + at + ":(RJ@7) " + (at + 50) + ":R");

            assertThat(textOf(run)).as("at %d", at).matches("R+\\(RJ@7\\)R+");
        }
    }

    @Test
    void aRoamerGoesDiagonallyAndTapsBothButtons() {
        List<Integer> inputs = inputsOf(Run.toml(GAME, "ticks=300", "player.1.bot=roam"));

        assertThat(inputs)
                .anyMatch(input -> Buttons.x(input) != 0 && Buttons.y(input) != 0)
                .anyMatch(input -> Buttons.holds(input, Buttons.FIRE))
                .anyMatch(input -> Buttons.holds(input, Buttons.JUMP))
                .anyMatch(input -> Buttons.aim(input).isPresent());
    }

    private static String textOf(Run run) {
        return InputText.of(inputsOf(run));
    }

    private static List<Integer> inputsOf(Run run) {
        return run.events(TraceEvent.InputGiven.class, 1).stream()
                .map(TraceEvent.InputGiven::buttons)
                .toList();
    }
}
