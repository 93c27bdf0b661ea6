package synclab.runner.scenario;

import java.util.List;
import synclab.core.game.GameSetting;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.games.GameChoice;

/**
 * Reads and writes {@code [game_settings]}. Its keys are the game's own, so they can be checked only once every flag has
 * had its say on which game that is.
 */
final class GameSettingsTable {
    static final String NAME = "game_settings";

    /** A key and its value, as a file or a flag gave them. */
    record Unchecked(String key, Object raw, Place origin) {}

    private GameSettingsTable() {}

    /** Checks the keys that the draft has collected, and makes them part of its game. */
    static void resolve(ScenarioDraft draft) {
        GameChoice game = draft.settings.get(Settings.GAME);
        // A game with no code is refused next, for that reason.
        if (draft.gameSettings.isEmpty() || (game.code().isEmpty() && !game.isGrid())) {
            return;
        }
        for (Unchecked given : draft.gameSettings) {
            game = with(game, given);
        }
        draft.settings = draft.settings.with(Settings.GAME, game, draft.settings.originOf(Settings.GAME));
        draft.gameSettings.clear();
    }

    /** Refuses a value that a program gave, or that suited an earlier version of the game's code. */
    static void check(GameChoice game, Place origin) {
        game.settings()
                .forEach((key, value) -> with(game, new Unchecked(key, value, origin.withKey(NAME + "." + key))));
    }

    static List<String> toToml(GameChoice game) {
        return game.settings().entrySet().stream()
                .map(entry -> entry.getKey() + " = " + entry.getValue())
                .toList();
    }

    private static GameChoice with(GameChoice game, Unchecked given) {
        List<GameSetting> declared = game.declaredSettings();
        if (declared.isEmpty()) {
            throw (game.isGrid() ? ErrorCode.GRID_HAS_NO_GAME_SETTINGS : ErrorCode.GAME_HAS_NO_SETTINGS)
                    .errorAt(given.origin(), game.name());
        }
        GameSetting setting = declared.stream()
                .filter(candidate -> Words.fold(candidate.name()).equals(Words.fold(given.key())))
                .findFirst()
                .orElseThrow(() -> ErrorCode.UNKNOWN_GAME_SETTING.errorAt(
                        given.origin(),
                        game.name(),
                        String.join(
                                ", ", declared.stream().map(GameSetting::name).toList())));
        try {
            return game.with(
                    setting.name(),
                    Range.whole(setting.min(), setting.max(), "").parse(given.raw()));
        } catch (BadInput e) {
            throw given.origin().addTo(e);
        }
    }
}
