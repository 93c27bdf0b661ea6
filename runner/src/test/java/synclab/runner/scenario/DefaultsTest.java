package synclab.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static synclab.runner.scenario.Examples.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.core.Player;
import synclab.core.Position;
import synclab.runner.Simulation;
import synclab.runner.internal.settings.Section;

class DefaultsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TOP       | format            | 1
            TOP       | name              | "untitled"
            TOP       | engine            | "lockstep"
            TOP       | seed              | 1
            TOP       | ticks             | 300
            TOP       | tick_ms           | 50
            WORLD     | size              | 10
            WORLD     | speed             | 200
            WORLD     | speed_percent     | 100
            WORLD     | collisions        | false
            WORLD     | coins             | 0
            PLAYER    | start_ms          | 0
            PLAYER    | clock_percent     | 100
            NETWORK   | latency_ms        | 100
            NETWORK   | jitter_ms         | 0
            NETWORK   | loss_percent      | 0
            NETWORK   | duplicate_percent | 0
            NETWORK   | reorder           | true
            LOCKSTEP  | input_delay       | 2
            STATESYNC | prediction        | true
            STATESYNC | reconciliation    | "replay"
            STATESYNC | threshold         | 10
            STATESYNC | snapshot_every    | 1
            """)
    void anEmptyFileHasThePromisedDefault(Section section, String key, String expected) {
        Scenario empty = read("");
        Values values = section == Section.PLAYER ? empty.players().get(0) : empty.settings();

        assertThat(written(values, section.find(key).orElseThrow())).isEqualTo(expected);
    }

    @Test
    void withNoPlayersThereAreTwoBots() {
        assertThat(read("").players()).map(player -> player.get(Settings.BOT)).containsExactly(Bot.WANDER, Bot.WANDER);
    }

    @Test
    void botsJoinListedPlayersOnlyWhenAskedForAndComeLast() {
        assertThat(read("[[player]]").players()).hasSize(1);
        assertThat(read("bots = 2\n[[player]]").players())
                .map(player -> player.has(Settings.BOT))
                .containsExactly(false, true, true);
    }

    @Test
    void aLonePlayerGetsAnIdlePartnerInLockstepOnly() {
        List<Values> cast = read("bots = 1").cast();

        assertThat(cast).hasSize(2);
        assertThat(Settings.CONTROLLERS).noneMatch(cast.get(1)::has);
        assertThat(read("bots = 1", "engine=statesync").cast()).hasSize(1);
    }

    @Test
    void playersWithNoStartGetFreeCells() {
        Scenario full = read("bots = 3\n[world]\nsize = 2\n[[player]]\nstart = [1, 0]");

        assertThat(new Simulation(full, null).start().players())
                .map(Player::position)
                .startsWith(new Position(1000, 0))
                .containsExactlyInAnyOrder(
                        new Position(0, 0), new Position(1000, 0), new Position(0, 1000), new Position(1000, 1000));
    }

    @Test
    void theLeadingCommentIsTheDescription() {
        assertThat(read("\n# Two lines\n#   of text.\nseed = 2\n# Not this.").description())
                .isEqualTo("Two lines of text.");
    }

    private static <T> String written(Values values, Setting<T> setting) {
        return setting.type().toToml(values.get(setting));
    }
}
