package synclab.ui.internal.controls;

import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.controls.ToggleSwitch;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.Test;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;
import synclab.ui.internal.window.DashboardFixture;

class FurtherControlsTest extends DashboardFixture {
    @Test
    void everyTechniqueHasAControlThatStartsFolded() {
        open(Scenarios.defaultName());
        List<String> ids = Stream.of(
                        Settings.UNITS,
                        Settings.UNITS_MOVING_PERCENT,
                        Settings.BOT,
                        Settings.ROLE,
                        Settings.CHEAT,
                        Settings.START_MS,
                        Settings.LEAVE_MS,
                        Settings.TOPOLOGY,
                        Settings.FAULT,
                        Settings.MAX_PREDICTION,
                        Settings.TIME_SYNC,
                        Settings.SELF_TEST,
                        Settings.THRESHOLD,
                        Settings.SNAPSHOT_EVERY,
                        Settings.SMOOTHING_PERCENT,
                        Settings.INTERPOLATION_MS,
                        Settings.EXTRAPOLATION_MS,
                        Settings.INPUT_BUFFER,
                        Settings.LAG_COMPENSATION,
                        Settings.MAX_REWIND_MS,
                        Settings.DELTA,
                        Settings.QUANTUM,
                        Settings.INTEREST_RADIUS,
                        Settings.AUTHORITY,
                        Settings.SERVER_TOPOLOGY)
                .map(setting -> setting.path().replace('.', '-') + "-hint")
                .toList();
        choose("lockstep-engine", "rollback");
        assertThat(ids).noneMatch(this::isShown);

        Set<String> found = new HashSet<>();
        for (MenuItem group : List.copyOf(((MenuButton) node("more")).getItems())) {
            onFx(group::fire);
            ids.stream().filter(this::isShown).forEach(found::add);
        }

        assertThat(found).containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void aRefusedSwitchGoesBackAndLeavesTheWorkAlone() {
        open("rubber-band", "statesync.authority=client");
        Scenario before = scenario();

        click("statesync-prediction");

        assertThat(text("banner")).contains("Nothing was changed", "no position to report");
        assertThat(text("statesync-prediction")).isEqualTo("On");
        assertThat(((ToggleSwitch) node("statesync-prediction")).isSelected()).isTrue();
        assertThat(scenario()).isSameAs(before);

        click("statesync-authority-server");
        assertThat(node("banner").getParent().isVisible()).isFalse();
    }

    @Test
    void aRefusedChoiceOrSliderGoesBack() {
        open("head-on");
        choose("more", "faults");
        choose("lockstep-fault", "unseeded_random");
        assertThat(text("banner")).contains("at least one coin");
        assertThat(text("lockstep-fault")).isEqualTo("None");

        choose("more", "world");
        drag("world-size", -0.05);
        // Player 2 starts in column 8.
        assertThat(text("banner")).contains("outside");
        assertThat(((Slider) node("world-size")).getValue())
                .isGreaterThanOrEqualTo(9)
                .isEqualTo((double) scenario().get(Settings.SIZE));
    }

    @Test
    void aPlayerCanBeAddedAsALateSpectatorAndRemovedAgain() {
        open("head-on");
        choose("more", "players");

        click("addPlayer");
        click("player-role-spectator");
        drag("player-start_ms", 0.5);

        assertThat(grid("client").owner()).isEqualTo(3);
        assertThat(number("score-lockstep-catch_up_frames")).isPositive();

        click("removePlayer");
        assertThat(scenario().players()).hasSize(2);
        assertThat(text("score-lockstep-digest"))
                .isEqualTo(headlessDigest(Scenarios.builtIn("head-on"), Engine.LOCKSTEP));
    }

    @Test
    void unitsAreDrawnAndCostOnlyStateSync() {
        open("rubber-band");
        String lockstep = text("score-lockstep-bandwidth");
        long stateSync = number("score-statesync-bandwidth");
        choose("more", "world");

        drag("world-units", 1.05);

        assertThat(grid("server").world().units()).hasSize(2000);
        assertThat(text("score-lockstep-bandwidth")).isEqualTo(lockstep);
        assertThat(number("score-statesync-bandwidth")).isGreaterThan(10 * stateSync);
    }
}
