package synclab.runner.internal.hunt.draw;

import java.util.List;
import java.util.Optional;
import synclab.core.Cheat;
import synclab.core.game.GameSetting;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.internal.engine.Things;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Predictions;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.statesync.internal.PredictionScope;

/**
 * Gives a random scenario its game. Everything else is drawn as for the grid game, so this comes last, and takes out what
 * the game would refuse. It has choices of its own, and so changes no other draw.
 */
final class AnyGameDraws {
    private static final List<Setting<?>> OF_THE_GRID = List.of(
            Settings.SIZE,
            Settings.SPEED,
            Settings.COLLISIONS,
            Settings.COINS,
            Settings.UNITS,
            Settings.UNITS_MOVING_PERCENT,
            Settings.START,
            Settings.FAULT,
            Settings.AUTHORITY);

    private final ScenarioTables tables;
    private final SeededChoices random;

    private AnyGameDraws(ScenarioTables tables, SeededChoices random) {
        this.tables = tables;
        this.random = random;
    }

    static void addTo(ScenarioTables tables, SeededChoices choices, GameChoice game) {
        AnyGameDraws draws = new AnyGameDraws(tables, choices.branch("any game"));
        if (tables.get(Settings.ENGINE) == Engine.STATESYNC && draws.random.oneIn(game.isGrid() ? 8 : 3)) {
            draws.predictTheWorld();
        }
        if (!game.isGrid()) {
            tables.put(Games.setting(), draws.withRandomSettings(game));
            Playable<?> code = game.code().orElseThrow();
            draws.removeUnsupported(code);
            draws.predictOwnThings(code.kinds());
            tables.playing().forEach(player -> draws.fitPlayer(player, code));
        }
    }

    /** The nearest number of players that the game takes. */
    static int seatsIn(GameChoice game, int wanted) {
        return game.code()
                .map(code -> Math.max(code.minPlayers(), Math.min(wanted, code.maxPlayers())))
                .orElse(wanted);
    }

    private void predictTheWorld() {
        tables.put(Predictions.SCOPE, PredictionScope.WORLD);
        List<Setting<?>> clashing =
                List.of(Settings.PREDICTION, Settings.RECONCILIATION, Settings.AUTHORITY, Settings.LAG_COMPENSATION);
        clashing.forEach(this::remove);
        tables.put(Settings.UNITS_MOVING_PERCENT, 0);
    }

    private void predictOwnThings(List<Kind> kinds) {
        if (tables.get(Settings.ENGINE) == Engine.STATESYNC) {
            tables.put(Predictions.SPAWNS, !random.oneIn(3) && kinds.stream().anyMatch(Things::isSpawn));
            tables.put(Predictions.EVENTS, !random.oneIn(3) && kinds.stream().anyMatch(Things::isOwnedEffect));
        }
    }

    /** A setting that was given stays. The ends of a range are likely, since they make things happen in a short game. */
    private GameChoice withRandomSettings(GameChoice game) {
        GameChoice drawn = game;
        boolean varies = random.oneIn(2);
        for (GameSetting setting : game.declaredSettings()) {
            if (varies && !game.settings().containsKey(setting.name()) && random.oneIn(2)) {
                long span = (long) setting.max() - setting.min();
                long within = setting.min() + span * random.between(0, 1000) / 1000;
                drawn = drawn.with(setting.name(), random.pick(setting.min(), setting.max(), (int) within));
            }
        }
        return drawn;
    }

    private void removeUnsupported(Playable<?> code) {
        OF_THE_GRID.forEach(this::remove);
        if (!code.copesWithMissingThings()) {
            remove(Settings.INTEREST_RADIUS);
        }
        if (!(code instanceof Playable.WithAimedShots)) {
            remove(Settings.LAG_COMPENSATION);
        }
        if (code.settings().stream().noneMatch(setting -> setting.name().equals(Games.SPEED))) {
            remove(Settings.SPEED_PERCENT);
        }
        // A desync was expected of a fault or a teleport, which are gone. Only a speed mismatch still excuses one.
        if (tables.get(Settings.SPEED_PERCENT) == 100
                && tables.all(Section.CHANGE).stream().noneMatch(change -> change.has(Settings.SPEED_PERCENT))) {
            tables.table(Section.EXPECT).lines().clear();
        }
    }

    private void fitPlayer(SettingTable player, Playable<?> code) {
        if (player.find(Settings.CHEAT).equals(Optional.of(Cheat.TELEPORT))) {
            player.remove(Settings.CHEAT);
        }
        if (player.has(Settings.KEYS) || random.oneIn(8)) {
            player.putInputSource(Settings.KEYS, RandomChords.presses(random, tables.get(Settings.TICK_MS)));
        } else if (player.has(Settings.INPUTS) && random.oneIn(2)) {
            player.put(Settings.INPUTS, RandomChords.script(random, tables.get(Settings.TICKS)));
        } else {
            // A game's own bot makes far more happen than random keys do.
            boolean playsToWin = code instanceof Playable.WithBot && !random.oneIn(3);
            player.putInputSource(Settings.BOT, playsToWin ? Bot.CHASE : random.pick(Bot.WANDER, Bot.ROAM));
        }
    }

    private void remove(Setting<?> setting) {
        tables.list().forEach(table -> table.remove(setting));
    }
}
