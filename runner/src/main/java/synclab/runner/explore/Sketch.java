package synclab.runner.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** A scenario as plain tables of text. It can be edited freely, and is checked only when it becomes a scenario. */
final class Sketch {
    static final String TOP = "";
    static final String PLAYER = "player";
    static final String NETWORK = "network";
    static final String CHANGE = "change";
    static final String EXPECT = "expect";

    /**
     * @param repeats whether it is headed {@code [[name]]}
     * @param values as for {@code --set}
     */
    record Table(String name, boolean repeats, Map<String, String> values) {
        void put(Setting<?> setting, Object value) {
            values.put(setting.key(), value.toString());
        }

        void remove(Setting<?> setting) {
            values.remove(setting.key());
        }

        /** Gives a player this source of inputs, in place of any other. */
        void control(Setting<?> source, Object value) {
            List.of(Settings.INPUTS, Settings.KEYS, Settings.BOT).forEach(this::remove);
            put(source, value);
        }
    }

    final List<Table> tables = new ArrayList<>();

    /** Its bots become listed players. */
    static Sketch of(Scenario scenario) {
        Sketch sketch = new Sketch();
        Table table = sketch.table(TOP);
        for (String line : scenario.toToml().lines().toList()) {
            int equals = line.indexOf(" = ");
            if (line.startsWith("[")) {
                String name = line.replaceAll("[\\[\\]]", "");
                table = line.startsWith("[[") ? sketch.add(name) : sketch.table(name);
            } else if (equals > 0 && !line.startsWith("#")) {
                table.values.put(line.substring(0, equals), unquoted(line.substring(equals + 3)));
            }
        }
        sketch.table(TOP).values.keySet().removeAll(List.of("format", "name", "bots"));
        sketch.put(Settings.ENGINE, scenario.get(Settings.ENGINE));
        sketch.put(Settings.TICKS, scenario.get(Settings.TICKS));
        while (sketch.all(PLAYER).size() < scenario.players().size()) {
            sketch.add(PLAYER).put(Settings.BOT, Bot.WANDER);
        }
        return sketch;
    }

    /** The pins apply last. Throws {@link BadInput} if the settings make no sense together. */
    Scenario toScenario(List<Assignment> pins) {
        List<Assignment> assignments = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (Table table : tables) {
            // An assignment can add any table but a player's, and only by giving it a key.
            if (table.name.equals(PLAYER) || !table.values.isEmpty()) {
                String prefix = (table.name.equals(TOP) ? "" : table.name + ".")
                        + (table.repeats ? counts.merge(table.name, 1, Integer::sum) + "." : "");
                table.values.forEach((key, value) -> assignments.add(new Assignment("explore", prefix + key, value)));
            }
        }
        assignments.addAll(pins);
        return Scenarios.parse("explore", "[[player]]\n".repeat(all(PLAYER).size()), assignments);
    }

    /** A copy, with this edit made to it. */
    Sketch edited(Consumer<Sketch> edit) {
        Sketch copy = new Sketch();
        tables.forEach(
                table -> copy.tables.add(new Table(table.name, table.repeats, new LinkedHashMap<>(table.values))));
        edit.accept(copy);
        return copy;
    }

    /** The one table of this name. It is made if there is none. */
    Table table(String name) {
        if (all(name).isEmpty()) {
            tables.add(new Table(name, false, new LinkedHashMap<>()));
        }
        return all(name).get(0);
    }

    /** One more of a table that repeats. */
    Table add(String name) {
        Table table = new Table(name, true, new LinkedHashMap<>());
        tables.add(table);
        return table;
    }

    List<Table> all(String name) {
        return tables.stream().filter(table -> table.name.equals(name)).toList();
    }

    /** The players who are not spectators. */
    List<Table> playing() {
        return all(PLAYER).stream()
                .filter(player -> !Role.SPECTATOR.toString().equalsIgnoreCase(player.values.get(Settings.ROLE.key())))
                .toList();
    }

    int tickMillis() {
        return Integer.parseInt(table(TOP).values.getOrDefault(Settings.TICK_MS.key(), "50"));
    }

    /** Sets a key that stands in no repeating table. */
    void put(Setting<?> setting, Object value) {
        homeOf(setting).put(setting, value);
    }

    void putIfAbsent(Setting<?> setting, Object value) {
        homeOf(setting).values.putIfAbsent(setting.key(), value.toString());
    }

    /** Turns off the built-in check that an expectation on this metric replaces. */
    void tolerate(Metric metric) {
        table(EXPECT).values.put(metric.key(), ">= 0");
    }

    private Table homeOf(Setting<?> setting) {
        return table(setting.path().substring(0, Math.max(0, setting.path().indexOf('.'))));
    }

    private static String unquoted(String toml) {
        return toml.startsWith("\"") ? toml.substring(1, toml.length() - 1).replaceAll("\\\\(.)", "$1") : toml;
    }
}
