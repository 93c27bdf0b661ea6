package synclab.ui.internal.controls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.window.DashboardFixture;

class GameControlTest extends DashboardFixture {
    @Test
    void anotherGameBringsItsOwnSlidersAndDisablesWhatItCannotHave() {
        open("head-on");

        choose("more", "game");
        choose("game", "hockey");
        drag("game_settings-hockey-puck_speed", -0.05);

        assertThat(grid("server").field().aspect()).isEqualTo(1.5);
        assertThat(scenario().toToml()).contains("puck_speed = 25");
        assertThat(text("score-lockstep-digest")).isEqualTo(headlessDigest(scenario(), Engine.LOCKSTEP));

        choose("more", "world");

        assertThat(node("world-size").isDisabled()).isTrue();
        assertThat(text("world-size-hint")).isEqualTo("Only the grid game has it.");
        assertThat(node("world-speed_percent").isDisabled()).isFalse();
    }
}
