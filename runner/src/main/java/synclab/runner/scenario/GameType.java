package synclab.runner.scenario;

import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;

/** Reads and writes the name of a game. {@link GameConsistency} refuses one whose code has not been given. */
final class GameType implements ValueType<GameChoice> {
    @Override
    public GameChoice parse(Object raw) {
        if (raw instanceof String name && Words.fold(name).matches("[a-z0-9_-]{1,40}")) {
            return GameChoice.named(Words.fold(name));
        }
        throw ErrorCode.NOT_A_GAME_NAME.error(Words.quote(raw), String.join(", ", GameChoice.builtInNames()));
    }

    @Override
    public String toToml(GameChoice game) {
        return ValueType.tomlString(game.name());
    }

    @Override
    public String allowed() {
        return String.join(", ", GameChoice.builtInNames()) + ", or the name of your own";
    }
}
