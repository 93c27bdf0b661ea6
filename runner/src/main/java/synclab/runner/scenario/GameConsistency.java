package synclab.runner.scenario;

import static synclab.runner.scenario.Consistency.placeOf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.Cheat;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.internal.engine.Things;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.inputs.InputText;
import synclab.lockstep.faults.Fault;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;
import synclab.statesync.internal.PredictionScope;

/** Refuses a setting that the scenario's game cannot support, and says why. */
final class GameConsistency {
    private static final List<Setting<?>> OF_THE_GRID = List.of(
            Settings.SIZE,
            Settings.SPEED,
            Settings.COLLISIONS,
            Settings.COINS,
            Settings.UNITS,
            Settings.UNITS_MOVING_PERCENT,
            Settings.START);

    /** A setting that the game cannot have, in the table that gives it. */
    record Unsupported(ErrorCode reason, Values values, Setting<?> setting) {}

    private final List<Unsupported> found = new ArrayList<>();
    private final Values settings;
    private final List<Values> players;
    private final String name;
    private final Playable<?> game;

    private GameConsistency(Values settings, List<Values> players) {
        this.settings = settings;
        this.players = players;
        this.name = settings.get(Settings.GAME).name();
        this.game = Games.configured(settings, 100);
    }

    static void check(Values settings, List<Values> players, List<Values> changes) {
        GameChoice choice = settings.get(Settings.GAME);
        if (settings.get(Settings.PREDICT) == PredictionScope.WORLD) {
            checkWorldPrediction(settings);
        }
        if (choice.isGrid()) {
            players.forEach(GameConsistency::refuseChords);
            refuseFirst(unpredictableIn(settings, List.of()), choice);
            return;
        }
        if (choice.code().isEmpty()) {
            throw ErrorCode.GAME_NOT_LOADED.errorAt(
                    placeOf(settings, Settings.GAME), choice.name(), String.join(", ", GameChoice.builtInNames()));
        }
        GameSettingsTable.check(choice, settings.originOf(Settings.GAME));
        new GameConsistency(settings, players).checkSeats();
        refuseFirst(unsupportedIn(settings, players, changes), choice);
    }

    private static void refuseFirst(List<Unsupported> found, GameChoice choice) {
        found.stream().findFirst().ifPresent(first -> {
            throw first.reason().errorAt(placeOf(first.values(), first.setting()), choice.name());
        });
    }

    /** The settings that ask to predict things of which a game with these kinds has none. */
    static List<Unsupported> unpredictableIn(Values settings, List<Kind> kinds) {
        List<Unsupported> found = new ArrayList<>();
        if (settings.get(Settings.PREDICT_SPAWNS) && kinds.stream().noneMatch(Things::isSpawn)) {
            found.add(new Unsupported(ErrorCode.GAME_HAS_NO_SPAWNS, settings, Settings.PREDICT_SPAWNS));
        }
        if (settings.get(Settings.PREDICT_EVENTS) && kinds.stream().noneMatch(Things::isOwnedEffect)) {
            found.add(new Unsupported(ErrorCode.GAME_HAS_NO_EVENTS, settings, Settings.PREDICT_EVENTS));
        }
        return found;
    }

    /** Everything that a game other than the grid game cannot support. The game's code must have been given. */
    static List<Unsupported> unsupportedIn(Values settings, List<Values> players, List<Values> changes) {
        GameConsistency checker = new GameConsistency(settings, players);
        checker.checkEngines();
        Stream.concat(Stream.of(settings), players.stream()).forEach(checker::refuseGridSettings);
        players.forEach(checker::checkPlayer);
        Stream.concat(Stream.of(settings), changes.stream()).forEach(checker::checkMismatch);
        return checker.found;
    }

    private static void refuseChords(Values player) {
        player.find(Settings.INPUTS)
                .ifPresent(
                        script -> refuseChords(script.runs().stream().map(InputRun::input), player, Settings.INPUTS));
        player.find(Settings.KEYS)
                .ifPresent(keys -> refuseChords(keys.presses().values().stream(), player, Settings.KEYS));
    }

    private static void refuseChords(Stream<Integer> inputs, Values player, Setting<?> setting) {
        inputs.filter(input -> !GridInputs.isPlain(input)).findFirst().ifPresent(chord -> {
            throw ErrorCode.GRID_HAS_NO_CHORDS.errorAt(placeOf(player, setting), InputText.of(chord));
        });
    }

    private static void checkWorldPrediction(Values settings) {
        if (!settings.get(Settings.PREDICTION)
                || settings.get(Settings.RECONCILIATION) != Reconciliation.REPLAY
                || settings.get(Settings.AUTHORITY) != Authority.SERVER) {
            throw ErrorCode.WORLD_NEEDS_REPLAY.errorAt(placeOf(settings, Settings.PREDICT));
        }
        if (settings.get(Settings.LAG_COMPENSATION)) {
            throw ErrorCode.WORLD_HAS_NO_PAST.errorAt(placeOf(settings, Settings.PREDICT));
        }
        if (settings.get(Settings.UNITS) * settings.get(Settings.UNITS_MOVING_PERCENT) >= 100) {
            throw ErrorCode.UNITS_ARE_UNPREDICTABLE.errorAt(placeOf(settings, Settings.PREDICT));
        }
    }

    private void checkSeats() {
        long playing = players.stream().filter(Values::plays).count();
        // A lone peer is given an idle partner, in the last seat.
        boolean partner = playing == 1 && settings.get(Settings.ENGINE).hasPeers();
        if (playing < game.minPlayers() || (partner ? 2 : playing) > game.maxPlayers()) {
            throw ErrorCode.WRONG_PLAYER_COUNT.errorAt(
                    placeOf(settings, Settings.GAME), name, game.minPlayers(), game.maxPlayers(), playing);
        }
        players.stream()
                .limit(partner ? players.size() : playing)
                .filter(player -> !player.plays())
                .findFirst()
                .ifPresent(spectator -> {
                    throw ErrorCode.SPECTATORS_COME_LAST.errorAt(placeOf(spectator, Settings.ROLE), name);
                });
    }

    private void checkEngines() {
        found.addAll(unpredictableIn(settings, game.kinds()));
        refuseIf(settings.get(Settings.FAULT) != Fault.NONE, ErrorCode.FAULTS_ARE_THE_GRIDS, settings, Settings.FAULT);
        refuseIf(
                settings.get(Settings.AUTHORITY) == Authority.CLIENT,
                ErrorCode.CLAIMS_ARE_THE_GRIDS,
                settings,
                Settings.AUTHORITY);
        refuseIf(
                settings.get(Settings.INTEREST_RADIUS) > 0 && !game.copesWithMissingThings(),
                ErrorCode.GAME_NEEDS_EVERYTHING,
                settings,
                Settings.INTEREST_RADIUS);
        refuseIf(
                settings.get(Settings.LAG_COMPENSATION) && !(game instanceof Playable.WithAimedShots),
                ErrorCode.GAME_HAS_NO_SHOTS,
                settings,
                Settings.LAG_COMPENSATION);
    }

    private void refuseGridSettings(Values values) {
        OF_THE_GRID.forEach(setting -> refuseIf(values.has(setting), ErrorCode.SETTING_IS_THE_GRIDS, values, setting));
    }

    private void checkPlayer(Values player) {
        Optional<Bot> bot = player.find(Settings.BOT);
        refuseIf(player.get(Settings.CHEAT) == Cheat.TELEPORT, ErrorCode.CLAIMS_ARE_THE_GRIDS, player, Settings.CHEAT);
        refuseIf(bot.equals(Optional.of(Bot.SNIPER)), ErrorCode.SNIPER_IS_THE_GRIDS, player, Settings.BOT);
        refuseIf(
                bot.equals(Optional.of(Bot.CHASE)) && !(game instanceof Playable.WithBot),
                ErrorCode.GAME_HAS_NO_BOT,
                player,
                Settings.BOT);
    }

    private void checkMismatch(Values values) {
        refuseIf(
                values.get(Settings.SPEED_PERCENT) != 100
                        && game.settings().stream()
                                .noneMatch(setting -> setting.name().equals(Games.SPEED)),
                ErrorCode.GAME_HAS_NO_SPEED,
                values,
                Settings.SPEED_PERCENT);
    }

    private void refuseIf(boolean unsupported, ErrorCode reason, Values values, Setting<?> setting) {
        if (unsupported) {
            found.add(new Unsupported(reason, values, setting));
        }
    }
}
