package synclab.runner.internal.games;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.game.GameSetting;
import synclab.core.game.Playable;
import synclab.core.internal.arena.Arena;
import synclab.core.internal.hockey.Hockey;

/**
 * The game that a scenario plays. A file holds only the name, so reading one never loads a user's code.
 *
 * @param code empty for the grid game, whose rules come from {@code [world]}, and for a name that has no code yet
 * @param settings what the scenario gives under {@code [game_settings]}
 */
public record GameChoice(String name, Optional<Playable<?>> code, SortedMap<String, Integer> settings) {
    public static final GameChoice GRID = new GameChoice("grid", Optional.empty());

    public static final List<GameChoice> BUILT_IN =
            List.of(GRID, of("hockey", Hockey.STANDARD), of("arena", Arena.STANDARD));

    public GameChoice {
        settings = Collections.unmodifiableSortedMap(new TreeMap<>(settings));
    }

    public GameChoice(String name, Optional<Playable<?>> code) {
        this(name, code, new TreeMap<>());
    }

    public static GameChoice of(String name, Playable<?> code) {
        return new GameChoice(name, Optional.of(code));
    }

    /** The built-in game of that name, or else a name whose code is still to be given. */
    public static GameChoice named(String name) {
        return BUILT_IN.stream()
                .filter(game -> game.name.equals(name))
                .findFirst()
                .orElse(new GameChoice(name, Optional.empty()));
    }

    public static List<String> builtInNames() {
        return BUILT_IN.stream().map(GameChoice::name).toList();
    }

    /** Otherwise it is a user's own, which is never given a built-in game's name. */
    public boolean isBuiltIn() {
        return builtInNames().contains(name);
    }

    public boolean isGrid() {
        return name.equals(GRID.name) && code.isEmpty();
    }

    public List<GameSetting> declaredSettings() {
        return code.map(Playable::settings).orElse(List.of());
    }

    /** The value that was given, or else the default. */
    public int valueOf(GameSetting setting) {
        return settings.getOrDefault(setting.name(), setting.defaultValue());
    }

    /** This game with one of its settings given. */
    public GameChoice with(String setting, int value) {
        SortedMap<String, Integer> changed = new TreeMap<>(settings);
        changed.put(setting, value);
        return new GameChoice(name, code, changed);
    }
}
