package synclab.runner.internal.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/**
 * A scenario as a list of tables of typed values. A {@link Scenario} must make sense after every edit, whereas these
 * tables can be edited freely, and are checked only by {@link #toScenario}.
 */
public final class ScenarioTables {
    private final List<SettingTable> tables = new ArrayList<>();

    /** The scenario's tables, without its name. Its engine and length are always given, and each bot gets a table. */
    public static ScenarioTables of(Scenario scenario) {
        ScenarioTables result = new ScenarioTables();
        result.tables.addAll(ScenarioInternals.get().tablesOf(scenario));
        result.put(Settings.ENGINE, scenario.get(Settings.ENGINE));
        result.put(Settings.TICKS, scenario.get(Settings.TICKS));
        while (result.all(Section.PLAYER).size() < scenario.players().size()) {
            result.add(Section.PLAYER).put(Settings.BOT, scenario.get(Settings.BOTS_PLAY));
        }
        return result;
    }

    /**
     * Builds the scenario, leaving out any empty table but a player's, and then applies the assignments.
     *
     * @throws BadInput if a value is out of range, or the settings make no sense together
     */
    public Scenario toScenario(List<Assignment> assignments) {
        List<SettingTable> kept = tables.stream()
                .filter(table ->
                        table.section() == Section.PLAYER || !table.lines().isEmpty())
                .toList();
        return ScenarioInternals.get().scenarioOf(kept, assignments);
    }

    /** A copy, with this edit made to it. */
    public ScenarioTables edited(Consumer<ScenarioTables> edit) {
        ScenarioTables copy = new ScenarioTables();
        tables.forEach(table -> copy.tables.add(new SettingTable(table.section(), new ArrayList<>(table.lines()))));
        edit.accept(copy);
        return copy;
    }

    /** Every table, in order. Changing the list changes the scenario. */
    public List<SettingTable> list() {
        return tables;
    }

    /** The one table of a section that does not repeat. It is added if it is missing. */
    public SettingTable table(Section section) {
        return all(section).stream().findFirst().orElseGet(() -> add(section));
    }

    public SettingTable add(Section section) {
        SettingTable table = new SettingTable(section);
        tables.add(table);
        return table;
    }

    public List<SettingTable> all(Section section) {
        return tables.stream().filter(table -> table.section() == section).toList();
    }

    /** The tables of the players who are not spectators. */
    public List<SettingTable> playing() {
        return all(Section.PLAYER).stream()
                .filter(player -> player.find(Settings.ROLE).orElse(Role.PLAYER) == Role.PLAYER)
                .toList();
    }

    /** The value that is given for the whole scenario, or else the default. */
    public <T> T get(Setting<T> setting) {
        if (setting == Settings.TICK_MS && table(Section.TOP).has(Settings.TICK_HZ)) {
            // A scenario reads this as the nearest length to the rate, and not as the default.
            ScenarioTables rate = new ScenarioTables();
            rate.put(Settings.TICK_HZ, get(Settings.TICK_HZ));
            return rate.toScenario(List.of()).get(setting);
        }
        return homeOf(setting)
                .find(setting)
                .or(Declarations.of(setting)::defaultValue)
                .orElseThrow();
    }

    /** Sets a value for the whole scenario. */
    public <T> void put(Setting<T> setting, T value) {
        homeOf(setting).put(setting, value);
    }

    public <T> void putIfAbsent(Setting<T> setting, T value) {
        if (!homeOf(setting).has(setting)) {
            put(setting, value);
        }
    }

    /** Expects any value of this metric, which turns off the built-in check that such an expectation replaces. */
    public void tolerate(Metric metric) {
        table(Section.EXPECT)
                .lines()
                .add(new SettingTable.Expected(ScenarioInternals.get().anyValueOf(metric)));
    }

    private SettingTable homeOf(Setting<?> setting) {
        return table(Declarations.of(setting).section());
    }
}
