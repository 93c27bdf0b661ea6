package synclab.exercises.internal.labs.bug;

import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.labs.Failure;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;

/** What a scenario that is handed in must keep to. The limits also bound the time and the memory that it takes to run. */
final class ScenarioLimits {
    static final int MOST_PLAYERS = 3;
    static final int MOST_TICKS = 60;

    private static final int MOST_THINGS = 20;
    private static final int LONGEST_DELAY = 20;

    private ScenarioLimits() {}

    /** The first limit that the scenario breaks. {@code file} is what the handout calls it. */
    static Optional<Failure> breach(String file, Scenario scenario, GameSetup game) {
        int players = scenario.players().size();
        int ticks = scenario.get(Settings.TICKS);
        if (players > MOST_PLAYERS || ticks > MOST_TICKS) {
            return Optional.of(
                    Failure.of(
                            "too-large",
                            "at most " + MOST_PLAYERS + " players and " + MOST_TICKS + " ticks in " + file,
                            players + " players and " + ticks + " ticks",
                            "Nobody can debug a whole session. Find out who takes part in the moment, and start them near it."));
        }
        return brokenRule(scenario, game)
                .map(rule -> Failure.of(
                        "breaks-rules", rule.expected() + " in " + file, rule.actual(), "See Rules in README.md."));
    }

    private record Rule(boolean kept, String expected, String actual) {}

    private static Optional<Rule> brokenRule(Scenario scenario, GameSetup game) {
        return Stream.of(
                        new Rule(Games.isGrid(scenario), "the grid game", "another game"),
                        new Rule(
                                scenario.get(Settings.ENGINE).hasPeers(),
                                "the lockstep or the rollback engine",
                                scenario.get(Settings.ENGINE).key()),
                        exactly(scenario, Settings.SIZE, game.size()),
                        exactly(scenario, Settings.SPEED, game.speed()),
                        exactly(scenario, Settings.TICK_MS, GameSetup.TICK_MILLIS),
                        atMost(scenario, Settings.COINS, MOST_THINGS),
                        atMost(scenario, Settings.UNITS, MOST_THINGS),
                        atMost(scenario, Settings.INPUT_DELAY, LONGEST_DELAY),
                        new Rule(
                                scenario.players().stream().noneMatch(player -> player.has(Settings.BOT)),
                                "players with scripted inputs",
                                "a bot"),
                        new Rule(scenario.calls().isEmpty(), "no remote call", "a [[call]] table"))
                .filter(rule -> !rule.kept())
                .findFirst();
    }

    private static Rule exactly(Scenario scenario, Setting<Integer> setting, int wanted) {
        int value = scenario.get(setting);
        return new Rule(value == wanted, setting.key() + " = " + wanted, setting.key() + " = " + value);
    }

    private static Rule atMost(Scenario scenario, Setting<Integer> setting, int most) {
        int value = scenario.get(setting);
        return new Rule(value <= most, setting.key() + " of at most " + most, setting.key() + " = " + value);
    }
}
