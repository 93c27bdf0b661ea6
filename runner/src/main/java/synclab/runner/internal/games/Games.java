package synclab.runner.internal.games;

import java.util.Map;
import java.util.TreeMap;
import synclab.core.game.Fixed;
import synclab.core.game.GameSetting;
import synclab.core.game.Playable;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.PlayableAdapter;
import synclab.core.internal.grid.GridGame;
import synclab.runner.Opening;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Finds a scenario's game. */
public final class Games {
    /** The game setting that {@code world.speed_percent} scales. */
    public static final String SPEED = "speed";

    @SuppressWarnings("unchecked") // Settings declares it with this type.
    private static final Setting<GameChoice> GAME = (Setting<GameChoice>) Settings.named("game");

    private Games() {}

    /** The key {@code game}. It has no public constant, since a released signature may not name an internal type. */
    public static Setting<GameChoice> setting() {
        return GAME;
    }

    public static GameChoice choiceOf(Scenario scenario) {
        return scenario.get(setting());
    }

    public static boolean isGrid(Scenario scenario) {
        return choiceOf(scenario).isGrid();
    }

    /** The scenario's game, whichever it is, as a machine with the true rules plays it. */
    public static EngineGame of(Scenario scenario) {
        return isGrid(scenario) ? new GridGame(Opening.of(scenario).rules()) : adapterOf(scenario, 100);
    }

    /** Any game but the grid game, with its setting {@link #SPEED} at that share. */
    public static PlayableAdapter<?> adapterOf(Scenario scenario, int speedPercent) {
        int spectators = scenario.cast().size() - playersOf(scenario);
        return new PlayableAdapter<>(configured(scenario.settings(), speedPercent), spectators);
    }

    /** How many take part and do not only watch. */
    public static int playersOf(Scenario scenario) {
        return (int) scenario.cast().stream().filter(Values::plays).count();
    }

    /** The code of any game but the grid game, with the scenario's settings. */
    public static Playable<?> configured(Values settings, int speedPercent) {
        GameChoice game = settings.get(GAME);
        Map<String, Integer> values = new TreeMap<>();
        for (GameSetting declared : game.declaredSettings()) {
            int value = game.valueOf(declared);
            values.put(
                    declared.name(),
                    declared.name().equals(SPEED)
                            ? Fixed.clamp(Fixed.scale(value, speedPercent, 100), declared.min(), declared.max())
                            : value);
        }
        return game.code().orElseThrow().with(values);
    }
}
