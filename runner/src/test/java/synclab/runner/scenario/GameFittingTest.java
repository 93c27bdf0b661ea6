package synclab.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;

class GameFittingTest {
    private static final GameChoice HOCKEY = GameChoice.named("hockey");

    @Test
    void everyBuiltInScenarioTakesEveryGameAndCanBeSavedAndOpenedAgain() {
        for (String name : Scenarios.builtInNames()) {
            for (GameChoice game : GameChoice.BUILT_IN) {
                Scenario fitted = GameFitting.withGame(Scenarios.builtIn(name), game);

                assertThat(Games.choiceOf(fitted).name()).as(name).isEqualTo(game.name());
                if (ScenarioInternals.get().recordingFilesOf(fitted).isEmpty()
                        && !fitted.toToml().matches("(?s).*(ping_log|capacity_trace).*")) {
                    assertThat(Scenarios.parse(name, fitted.toToml(), List.of()).toToml())
                            .as(name)
                            .isEqualTo(fitted.toToml());
                }
            }
        }
    }

    @Test
    void onlyWhatTheGameCannotHaveIsDropped() {
        Scenario crowd = Scenarios.parse(
                "test",
                "bots = 5\n[world]\ncoins = 3\n[network]\nlatency_ms = 70\n[statesync]\nlag_compensation = true",
                List.of());

        Scenario fitted = GameFitting.withGame(crowd, HOCKEY);

        assertThat(fitted.players()).hasSize(2).allMatch(player -> player.get(Settings.BOT) == Bot.CHASE);
        assertThat(fitted.settings().has(Settings.COINS)).isFalse();
        assertThat(fitted.get(Settings.LAG_COMPENSATION)).isFalse();
        assertThat(fitted.get(Settings.LATENCY_MS)).isEqualTo(70);
    }

    @Test
    void newCodeKeepsTheKeysAndTheSettingsThatItStillHas() {
        Scenario played = Scenarios.parse("test", "game = 'hockey'\n[[player]]\ninputs = 'R*9'\n[[player]]", List.of());

        Scenario fitted = GameFitting.withGame(
                played, HOCKEY.with("speed", 999).with("puck_speed", 50).with("gone", 1));

        assertThat(Games.choiceOf(fitted).settings()).isEqualTo(Map.of("speed", 200, "puck_speed", 50));
        assertThat(fitted.players().get(0).has(Settings.INPUTS)).isTrue();
    }
}
