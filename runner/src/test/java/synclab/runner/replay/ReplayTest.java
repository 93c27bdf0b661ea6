package synclab.runner.replay;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

class ReplayTest {
    /** 250 inputs and two opening frames: three lines of frames. */
    private static final String GAME = """
            ticks = 250
            world = {coins = 5, units = 4, collisions = true}
            network = {jitter_ms = 60, loss_percent = 10}
            player = [{start = [1, 1], inputs = "R*30 D*30 F L*30"}, {bot = "wander"}, {bot = "wander"}]
            """;

    @TempDir
    Path folder;

    private Result recorded;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "engine=lockstep",
                "engine=rollback",
                "lockstep.topology=relay",
                "lockstep.input_delay=auto",
                "player.1.leave_ms=2000",
                "ticks=98",
                "seed=-9223372036854775808"
            })
    void inputsAloneLeadToTheWorldThatThePeersReached(String setting) throws IOException {
        Replay replay = verify(record(GAME, setting));
        assertThat(replay.passed()).isTrue();
        assertThat(replay.verifiedThrough()).isEqualTo(setting.equals("ticks=98") ? 100 : 252);
        assertThat(replay.world()).isEqualTo(recorded.nodes().get(2).world());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rubber-band", "late-spectator", "host-leaves", "snapshot-join", "host-migration"})
    void soTheyDoWithAnIdlePartnerALatecomerOrAHostWhoLeaves(String name) throws IOException {
        Replay replay = verify(record(Scenarios.builtIn(name).toToml(), "engine=lockstep", "world.speed_percent=100"));
        assertThat(replay.passed()).isTrue();
        assertThat(replay.world()).isEqualTo(recorded.nodes().get(1).world());
    }

    @Test
    void aRunThatMayResyncIsRefused() {
        assertThatThrownBy(() -> record(GAME, "lockstep.recovery=resync")).hasMessageContaining("only inputs");
    }

    @Test
    void neitherTheNetworkNorTheEngineLeavesAMarkOnTheFile() throws IOException {
        assertThat(record(GAME, "engine=rollback", "network.latency_ms=400")).isEqualTo(record(GAME));
    }

    @Test
    void aThousandUnitsAddNothingButTheirNumber() throws IOException {
        assertThat(record(GAME, "world.units=1004")).hasSize(record(GAME).length() + 3);
    }

    /** Player 1 has stood since frame 93. It now steps down and back, and so ends where it did. */
    @Test
    void anEditedInputIsFoundWithinItsLineEvenIfTheEndIsTheSame() throws IOException {
        String text = record(GAME, "world.coins=0", "world.collisions=false");
        Replay replay = verify(text.replace("\"through\":200,\"inputs\":[\"SS", "\"through\":200,\"inputs\":[\"DU"));
        assertThat(replay.verifiedThrough()).isEqualTo(100);
        assertThat(replay.differsBy()).hasValue(200);
        assertThat(replay.world()).isEqualTo(recorded.nodes().get(0).world());
    }

    @Test
    void aGameWithADeterminismFaultDoesNotVerify() throws IOException {
        assertThat(verify(record(GAME, "lockstep.fault=wall_clock")).differsBy())
                .hasValue(100);
    }

    @Test
    void aFileSavedByWindowsVerifies() throws IOException {
        String text = "\uFEFF" + record(GAME).replace("\n", "\r\n");
        assertThat(verify(text).verifiedThrough()).isEqualTo(252);
        assertThat(Replay.verify(Files.writeString(folder.resolve("wide"), text, UTF_16LE))
                        .verifiedThrough())
                .isEqualTo(252);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format":1       | "format":2          | format 1 only
            "replay"         | "scenario"          | this is not a replay
            size = 10        | size = 999          | line 1: the game's opening is damaged
            "format":1       | "format":null       | not a whole number
            "through":200    | "through":201       | line 3: frames are missing or repeated
            ["SSR            | ["SS?               | line 2: an input is not a known letter
            ["SSR            | ["SR                | differ in length
            ["SSR            | ["","SSR            | inputs for 3 players
            ["SSR            | [["SSR              | this is not a replay
            "hash"           | "mash"              | "hash" is missing
            {"frames":252}   | ``                  | cut short
            {"frames":252}   | {"frames":252} {}   | more after
            """)
    void aDamagedFileIsRefusedWithTheCause(String original, String damaged, String cause) throws IOException {
        String text = record(GAME).replace(original, damaged);
        assertThatThrownBy(() -> verify(text))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("game.replay", cause);
    }

    @Test
    void aFileCutOffAnywhereIsRefused() throws IOException {
        String text = record(GAME, "ticks=5").strip();
        for (int length = 0; length < text.length(); length++) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> verify(cut), "%s", cut).isInstanceOf(BadInput.class);
        }
    }

    @Test
    void stateSyncHasNoReplay() {
        assertThatThrownBy(() -> record(GAME, "engine=statesync"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("--engine lockstep");
    }

    private String record(String toml, String... settings) throws IOException {
        Scenario scenario = Scenarios.parse(
                "test", toml, Stream.of(settings).map(Assignment::ofSet).toList());
        StringWriter out = new StringWriter();
        ReplayWriter writer = new ReplayWriter(scenario, out);
        recorded = new Simulation(scenario, writer).finish();
        writer.finish();
        return out.toString();
    }

    private Replay verify(String text) throws IOException {
        return Replay.verify(Files.writeString(folder.resolve("game.replay"), text));
    }
}
