package synclab.runner.internal.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.internal.hockey.Hockey;
import synclab.lockstep.InputGate;
import synclab.lockstep.LockstepParts;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.replay.Replay;
import synclab.runner.replay.ReplayWriter;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

class GamesTest {
    private static final String HOCKEY = "game = 'Hockey'\nticks = 120\n[game_settings]\nSpeed = '70'\n";

    @TempDir
    Path folder;

    @Test
    void aGamesSettingsChangeTheRunAndSurviveSaving() {
        Scenario scenario = hockey();
        long digest = Simulation.run(scenario).digest();

        assertThat(scenario.toToml()).contains("game = \"hockey\"", "[game_settings]\nspeed = 70");
        assertThat(Simulation.run(Scenarios.parse("saved", scenario.toToml(), List.of()))
                        .digest())
                .isEqualTo(digest);
        assertThat(Simulation.run(hockey("game=hockey")).digest()).isEqualTo(digest);
        assertThat(Simulation.run(hockey("game_settings.speed=71")).digest()).isNotEqualTo(digest);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "game=pong | pong is not a built-in game, and a scenario never loads code",
                "game=../pong | is not the name of a game",
                "game=grid | line 4: game_settings.speed: the game is grid, whose settings go under [world]",
                "game_settings.sped=1 | hockey has no such setting. Use one of speed",
                "game_settings.speed=-1 | --set game_settings.speed=-1: \"-1\" is out of range",
                "world.coins=1 | this describes the grid game",
                "player.1.start=[1,1] | this describes the grid game",
                "lockstep.fault=wall_clock | the deliberate faults are written into the grid game",
                "statesync.authority=client | this claims a position alone",
                "player.1.cheat=teleport | this claims a position alone",
                "player.1.bot=sniper | cannot play hockey",
                "statesync.lag_compensation=true | hockey has no aimed shots",
                "statesync.interest_radius=3 | needs all its things",
                "bots=3 | hockey takes from 2 to 2 players, and this scenario has 3"
            })
    void whatAGameCannotSupportIsRefusedWithTheReason(String setting, String reason) {
        assertThatThrownBy(() -> hockey(setting)).isInstanceOf(BadInput.class).hasMessageContaining(reason);
    }

    @Test
    void aPartThatKnowsOnlyTheGridsKeysIsRefused() {
        Parts parts = new Parts() {
            @Override
            public LockstepParts lockstep(Scenario scenario) {
                return new LockstepParts() {
                    @Override
                    public InputGate gate(int players, InputGate usual) {
                        return null;
                    }
                };
            }
        };

        assertThatThrownBy(() -> new Simulation(hockey(), parts, null))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("takes only the grid game's keys");
    }

    @Test
    void aSpeedMismatchIsDiagnosedAsAFieldOfAPaddle() {
        Result result = Simulation.run(hockey("world.speed_percent=50"));

        assertThat(result.diagnosis().orElseThrow().field().kind()).isEqualTo("paddle");
    }

    @Test
    void aReplayOfAUsersGameNeedsItsCodeAndEndsInTheRunsWorld() throws IOException {
        Scenario scenario = hockey("engine=rollback", "player.2.leave_ms=4000")
                .with(Games.setting(), GameChoice.of("mine", Hockey.STANDARD).with("speed", 70));
        Path file = folder.resolve("mine.replay");
        Result result;
        try (Writer out = Files.newBufferedWriter(file)) {
            ReplayWriter writer = new ReplayWriter(scenario, out);
            result = new Simulation(scenario, writer).finish();
            writer.finish();
        }

        Replay replay = Replay.verify(file, Hockey.STANDARD);

        assertThat(Files.readString(file)).contains("(");
        assertThat(replay.passed()).isTrue();
        assertThat(replay.world()).isEqualTo(result.nodes().get(0).world());
        assertThatThrownBy(() -> Replay.verify(file)).hasMessageContaining("Give that game's folder with --game");
    }

    private static Scenario hockey(String... settings) {
        return Scenarios.parse(
                "test", HOCKEY, Stream.of(settings).map(Assignment::ofSet).toList());
    }
}
