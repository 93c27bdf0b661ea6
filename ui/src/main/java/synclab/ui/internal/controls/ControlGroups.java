package synclab.ui.internal.controls;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.settings.SettingGroup;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.controls.SettingBinding;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.lens.LensSelection;
import synclab.ui.internal.model.ScenarioModel;

/** Puts together each group of controls: those that the settings declare, and the few that are built by hand. */
public final class ControlGroups {
    /** Far more than a real clock drifts, so that a short game shows the effect. */
    private static final int MOST_DRIFT_PPM = 50_000;

    private ControlGroups() {}

    /** Builds a new set of every group, in the order of {@link SettingGroup}. */
    public static Map<SettingGroup, ControlGroup> build(ScenarioModel model, LensSelection selection) {
        Map<SettingGroup, ControlGroup> groups = new EnumMap<>(SettingGroup.class);
        for (SettingGroup group : SettingGroup.values()) {
            groups.put(
                    group,
                    switch (group) {
                        case PLAYERS -> new PlayerControls(model).group();
                        case CHANNELS -> new ChannelControls(model, selection).group();
                        default ->
                            new ControlGroup(Messages.keyOf(group), reveal(group), List.of(), controlsOf(group, model));
                    });
        }
        return groups;
    }

    /** Brings on screen the player that a group's settings act on. */
    private static UnaryOperator<WatchList> reveal(SettingGroup group) {
        return group == SettingGroup.FORGERY || group == SettingGroup.CLOCKS
                ? watchList -> watchList.following(1)
                : UnaryOperator.identity();
    }

    private static List<SettingControl<?>> controlsOf(SettingGroup group, ScenarioModel model) {
        List<SettingControl<?>> controls = DeclaredControls.in(group, model);
        switch (group) {
            case GAME -> controls.add(new GameControl(model));
            case PEERS -> controls.add(0, autoSwitch(model, Settings.INPUT_DELAY, Scenario::openingFrames));
            case BUFFERS ->
                controls.add(3, autoSwitch(model, Settings.INTERPOLATION_MS, ControlGroups::twoSnapshotsMillis));
            case CLOCKS ->
                controls.add(
                        1,
                        new SettingSlider(
                                model,
                                SettingBinding.ofPlayer(() -> 1, Settings.CLOCK_PPM, 0),
                                -MOST_DRIFT_PPM,
                                scenario -> MOST_DRIFT_PPM,
                                1000));
            case CONNECTION ->
                controls.add(
                        autoSwitch(model, Settings.TIMEOUT_MS, scenario -> 3 * scenario.get(Settings.HEARTBEAT_MS)));
            case FORGERY ->
                controls.addAll(
                        0,
                        List.of(
                                attackOnFirstLink(model, Settings.TAMPER_PERCENT),
                                attackOnFirstLink(model, Settings.REPLAY_PERCENT)));
            default -> {}
        }
        return controls;
    }

    /** The usual fixed interpolation delay, which hides one lost snapshot. */
    private static int twoSnapshotsMillis(Scenario scenario) {
        long millis = Clocks.tickOf(scenario).millisOf(2L * scenario.get(Settings.SNAPSHOT_EVERY));
        return (int) Math.min(millis, Settings.INTERPOLATION_MS.range().max());
    }

    /** Switches a number to "auto", and back to the value that {@code fixed} gives. */
    private static SettingControl<Boolean> autoSwitch(
            ScenarioModel model, Setting<Integer> setting, ToIntFunction<Scenario> fixed) {
        return new SettingSwitch(
                model,
                new SettingBinding<>(
                        setting,
                        setting.path() + ".auto",
                        scenario -> scenario.get(setting) == Settings.AUTO,
                        (scenario, auto) -> scenario.with(setting, auto ? Settings.AUTO : fixed.applyAsInt(scenario))));
    }

    /** A slider for the chance that the simulated attacker, who sits on player 1's link, touches a packet. */
    private static SettingControl<Integer> attackOnFirstLink(ScenarioModel model, Setting<Integer> setting) {
        SettingBinding<Integer> binding = new SettingBinding<>(
                setting,
                "player." + setting.key(),
                scenario -> scenario.settings().plus(scenario.players().get(0)).get(setting),
                (scenario, value) -> scenario.withPlayer(1, setting, Optional.of(value)));
        return new SettingSlider(model, binding, 0, scenario -> 50, 1);
    }
}
