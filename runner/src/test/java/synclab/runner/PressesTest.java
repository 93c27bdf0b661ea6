package synclab.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.core.Input;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Metric;

/** One press is one action. */
class PressesTest {
    private static final String GAME = """
            ticks = 120
            player = [{start = [1, 4]}, {start = [7, 4]}]
            """;

    /** Ticks start at 1,000 and 1,050 ms. The last column is every input but staying. */
    @ParameterizedTest
    @CsvSource({
        "1010:F 1040:S, F",
        "1010:U 1020:S 1030:F 1040:S, F",
        "1010:F 1020:U 1030:F 1040:S, F",
        "1010:F 1030:R 1110:S, RR",
        "1000:F 1010:S 1020:F 1030:S, FF",
        "1000:R 1010:F 1040:R 1110:S, RFR",
        "1000:R 1010:F 1020:R 1040:S, RF",
        "1005:R 1010:F 1040:R 1110:S, FR",
        "0:F 10:S, F"
    })
    void theLatestPressThatNoTickReadIsGivenOnce(String keys, String given) {
        for (Engine engine : Engine.syncing()) {
            Run run = Run.toml(GAME, "engine=" + engine.key(), "network.latency_ms=50", "player.1.keys=" + keys);

            assertThat(letters(run).replace("S", "")).as(engine.key()).isEqualTo(given);
        }
    }

    /** The delay grows from the first acknowledgement, a round trip in, and these taps cover all of that. */
    @ParameterizedTest
    @ValueSource(strings = {"lockstep", "rollback"})
    void aGrowingDelayRepeatsNoTapAndInterruptsNoWalk(String engine) {
        for (int at = 590; at < 1250; at += 50) {
            Run tap = growing(engine, at + ":F " + (at + 50) + ":S");
            Run walk = growing(engine, "0:R " + at + ":D");

            assertThat(tap.metric(Metric.SHOTS)).as("at %d", at).isEqualTo(1);
            assertThat(letters(walk)).as("at %d", at).matches("R+D+");
        }
    }

    /** A client with 256 inputs pending gives no more until the link is back. */
    @Test
    void aTapWhileTheClientIsPausedWaitsForIt() {
        Run run = Run.toml(
                GAME + "change = [{at_ms = 0, loss_percent = 100}, {at_ms = 15000, loss_percent = 0}]",
                "engine=statesync",
                "ticks=300",
                "player.1.keys=14000:F 14050:S");

        assertThat(letters(run)).isEqualTo("S".repeat(256) + "F" + "S".repeat(43));
    }

    /** Taps are too short for two ticks to see, so each input is the last tap since the moment of the input before. */
    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void onAnyLinkAndClockEachTapIsGivenOnceUnlessALaterOneOvertakesIt(Engine engine) {
        Random luck = new Random(7);
        for (int round = 0; round < 12; round++) {
            List<Integer> taps = new ArrayList<>();
            StringJoiner keys = new StringJoiner(" ");
            for (int at = luck.nextInt(300); at < 8000; at += 31 + luck.nextInt(400)) {
                keys.add(at + ":" + letterOf(at) + " " + (at + 1 + luck.nextInt(30)) + ":S");
                taps.add(at);
            }
            Run run = Run.toml(
                    GAME
                            + "change = [{at_ms = 1500, loss_percent = 100}, {at_ms = %d, loss_percent = 5, latency_ms = %d}]"
                                    .formatted(1501 + luck.nextInt(900), luck.nextInt(400)),
                    "engine=" + engine.key(),
                    "network.latency_ms=" + luck.nextInt(400),
                    "lockstep.input_delay=" + (luck.nextInt(3) > 0 ? "auto" : luck.nextInt(5)),
                    "lockstep.time_sync=" + luck.nextBoolean(),
                    "player.1.clock_percent=" + (50 + luck.nextInt(100)),
                    "player.1.keys=" + keys);

            StringBuilder expected = new StringBuilder();
            long before = -1;
            for (TraceEvent.InputGiven given : run.events(TraceEvent.InputGiven.class, 1)) {
                long after = before;
                long now = given.micros() / 1000;
                taps.stream()
                        .filter(at -> after < at && at <= now)
                        .max(Integer::compare)
                        .ifPresent(at -> expected.append(letterOf(at)));
                before = now;
            }
            // If the very last input is a filler, the game has no input left for the last tap.
            String given = letters(run).replace("S", "");
            assertThat(given)
                    .as(run.scenario().toToml())
                    .isNotEmpty()
                    .isIn(expected.toString(), expected.substring(0, expected.length() - 1));
        }
    }

    @ParameterizedTest
    @MethodSource("synclab.runner.scenario.Engine#syncing")
    void steeringAgainAndAgainGivesATapOnce(Engine engine) {
        Simulation live = new Simulation(Run.parse(GAME, "engine=" + engine.key()), null);
        Keys tap = Keys.NONE.holding(Input.FIRE, 1010).holding(Input.STAY, 1020);
        for (long millis = 1000; millis < 1300; millis += 16) {
            live.advanceTo(1000 * millis);
            live.steer(tap);
        }

        assertThat(live.finish().metric(Metric.SHOTS)).isEqualTo(1);
    }

    private static Run growing(String engine, String keys) {
        return Run.toml(
                GAME,
                "engine=" + engine,
                "ticks=60",
                "network.latency_ms=300",
                "lockstep.input_delay=auto",
                "player.1.keys=" + keys);
    }

    private static char letterOf(int tapMillis) {
        return "UDLRF".charAt(tapMillis % 5);
    }

    private static String letters(Run run) {
        StringBuilder letters = new StringBuilder();
        run.inputs(1).forEach(input -> letters.append(input.letter()));
        return letters.toString();
    }
}
