package synclab.ui.internal.controls;

import java.util.List;
import synclab.lockstep.Topology;
import synclab.lockstep.faults.Fault;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;
import synclab.ui.internal.model.ScenarioModel;

/**
 * The table of controls. A control takes its id, range and unit from its setting, and its words from the
 * messages under the setting's path. To add one, add a line here and its messages.
 */
public final class ControlGroups {
    private final ScenarioModel model;

    public ControlGroups(ScenarioModel model) {
        this.model = model;
    }

    /** The first screen's, most telling first. */
    public List<ControlGroup> first() {
        return List.of(
                ControlGroup.of(
                        "both",
                        slider(Settings.LATENCY_MS, 0, 600, 5),
                        slider(Settings.SPEED_PERCENT, 50, 150, 1),
                        slider(Settings.JITTER_MS, 0, 200, 5),
                        slider(Settings.LOSS_PERCENT, 0, 60, 0.5)),
                ControlGroup.of("lockstep", slider(Settings.INPUT_DELAY, 0, 16, 1)),
                ControlGroup.of(
                        "statesync",
                        Engine.STATESYNC,
                        toggle(Settings.PREDICTION),
                        choice(Settings.RECONCILIATION, Reconciliation.values())
                                .onlyIf(scenario -> scenario.get(Settings.PREDICTION))));
    }

    /** Those that unfold, one at a time. Up to five controls fit a small screen without scrolling. */
    public List<ControlGroup> further(PlayerControls players) {
        return List.of(
                ControlGroup.of("peers", adaptiveDelay(), choice(Settings.TOPOLOGY, Topology.values())),
                ControlGroup.of(
                        "rollback",
                        Engine.ROLLBACK,
                        slider(Settings.MAX_PREDICTION, 0, 20, 1),
                        toggle(Settings.TIME_SYNC),
                        toggle(Settings.SELF_TEST)),
                ControlGroup.of(
                        "faults",
                        choice(Settings.FAULT, Fault.values()),
                        slider(Settings.COINS, 0, 20, 1),
                        toggle(Settings.COLLISIONS)),
                ControlGroup.of(
                        "corrections",
                        Engine.STATESYNC,
                        slider(Settings.THRESHOLD, 0, 1000, 10),
                        slider(Settings.SMOOTHING_PERCENT, 0, 100, 5)),
                ControlGroup.of(
                        "buffers",
                        Engine.STATESYNC,
                        slider(Settings.INPUT_BUFFER, 0, 10, 1),
                        slider(Settings.SNAPSHOT_EVERY, 1, 10, 1),
                        slider(Settings.INTERPOLATION_MS, 0, 500, 5),
                        slider(Settings.EXTRAPOLATION_MS, 0, 500, 5)),
                ControlGroup.of(
                        "shots",
                        Engine.STATESYNC,
                        toggle(Settings.LAG_COMPENSATION),
                        slider(Settings.MAX_REWIND_MS, 50, 1500, 25)
                                .onlyIf(scenario -> scenario.get(Settings.LAG_COMPENSATION))),
                ControlGroup.of(
                        "snapshots",
                        Engine.STATESYNC,
                        toggle(Settings.DELTA),
                        slider(Settings.QUANTUM, 1, 1000, 10),
                        slider(Settings.INTEREST_RADIUS, 0, 20, 1)),
                ControlGroup.of(
                        "server",
                        Engine.STATESYNC,
                        choice(Settings.AUTHORITY, Authority.values()),
                        choice(Settings.SERVER_TOPOLOGY, ServerTopology.values())),
                players.group(),
                ControlGroup.of(
                        "world",
                        slider(Settings.SIZE, 4, 64, 1),
                        slider(Settings.UNITS, 0, 2000, 10),
                        slider(Settings.UNITS_MOVING_PERCENT, 0, 100, 5)
                                .onlyIf(scenario -> scenario.get(Settings.UNITS) > 0)),
                ControlGroup.of(
                        "network",
                        slider(Settings.LOSS_BURST, 1, 20, 1),
                        slider(Settings.CORRUPT_PERCENT, 0, 50, 0.5),
                        slider(Settings.DUPLICATE_PERCENT, 0, 50, 0.5),
                        toggle(Settings.REORDER)));
    }

    SettingControl<Integer> slider(Setting<Integer> setting, int from, int to, double step) {
        return new SettingSlider(model, SettingBinding.of(setting), from, scenario -> to, step);
    }

    SettingControl<Boolean> toggle(Setting<Boolean> setting) {
        return new SettingSwitch(model, SettingBinding.of(setting));
    }

    <E extends Enum<E>> SettingControl<E> choice(Setting<E> setting, E[] values) {
        return new SettingChoice<>(model, SettingBinding.of(setting), List.of(values));
    }

    private SettingControl<Boolean> adaptiveDelay() {
        Setting<Integer> delay = Settings.INPUT_DELAY;
        return new SettingSwitch(
                model,
                new SettingBinding<>(
                        delay,
                        delay.path() + ".auto",
                        scenario -> scenario.get(delay) == Settings.AUTO,
                        (scenario, auto) -> scenario.with(delay, auto ? Settings.AUTO : scenario.openingFrames())));
    }
}
