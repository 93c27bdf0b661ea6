package synclab.runner.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import synclab.core.game.Fixed;
import synclab.core.game.GameSetting;
import synclab.core.game.Playable;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.Section;

/** Fits a scenario to another game, or to new code for its game, by leaving out what that game cannot have. */
final class GameFitting {
    /** A scenario that was scripted for another game may be over before this one has begun. */
    private static final int LEAST_TICKS = 200;

    private GameFitting() {}

    static Scenario withGame(Scenario scenario, GameChoice game) {
        ScenarioDraft draft = scenario.draft().copy();
        draft.settings = draft.settings.with(Settings.GAME, withinRanges(game), Scenario.EDITED);
        GameChoice old = scenario.get(Settings.GAME);
        // A user's game that has a new name is the same game, whose class has been renamed.
        if (!game.name().equals(old.name()) && (game.isBuiltIn() || old.isBuiltIn())) {
            recast(draft, game);
        }
        if (game.isGrid()) {
            draft.settings = without(GameConsistency.unpredictableIn(draft.settings, List.of()), draft.settings);
        } else {
            fitSeats(draft, Games.configured(draft.settings, 100));
            dropUnsupported(draft);
        }
        return new Scenario(draft);
    }

    /** Why the scenario's game cannot have a setting of the whole scenario at this value, if it cannot. */
    static <T> Optional<ErrorCode> reasonAgainst(Scenario scenario, Setting<T> setting, T value) {
        Values tried = scenario.settings().with(setting, value, Scenario.EDITED);
        List<GameConsistency.Unsupported> refused = Games.isGrid(scenario)
                ? GameConsistency.unpredictableIn(tried, List.of())
                : GameConsistency.unsupportedIn(tried, List.of(), List.of());
        return refused.stream()
                .filter(found -> found.setting() == setting)
                .map(GameConsistency.Unsupported::reason)
                .findFirst();
    }

    /** Keeps the values of the settings that the game still has, each brought into its range. */
    private static GameChoice withinRanges(GameChoice game) {
        GameChoice kept = new GameChoice(game.name(), game.code());
        for (GameSetting setting : game.declaredSettings()) {
            if (game.settings().containsKey(setting.name())) {
                kept = kept.with(setting.name(), Fixed.clamp(game.valueOf(setting), setting.min(), setting.max()));
            }
        }
        return kept;
    }

    /** Keys, expectations and a description that were written for one game mean nothing in another. */
    private static void recast(ScenarioDraft draft, GameChoice game) {
        Bot bot = game.code().map(GameFitting::botFor).orElse(Bot.ROAM);
        draft.spellOutBots();
        draft.players.replaceAll(player -> player.plays() ? playedBy(bot, player) : player);
        draft.players.sort(Comparator.comparing(player -> !player.plays()));
        draft.settings = draft.settings.with(
                Settings.TICKS, Math.max(LEAST_TICKS, draft.settings.get(Settings.TICKS)), Scenario.EDITED);
        draft.comment = List.of();
        draft.expectations.clear();
    }

    private static void fitSeats(ScenarioDraft draft, Playable<?> game) {
        int playing =
                (int) draft.playersAndBots().stream().filter(Values::plays).count();
        int wanted = Fixed.clamp(playing, game.minPlayers(), game.maxPlayers());
        if (wanted == playing) {
            return;
        }
        draft.spellOutBots();
        draft.players.subList(Math.min(wanted, playing), playing).clear();
        for (int seat = playing; seat < Math.min(wanted, Settings.MAX_PLAYERS); seat++) {
            draft.players.add(seat, playedBy(botFor(game), new Values(Scenario.EDITED)));
        }
        int seats = draft.players.size();
        draft.changes.removeIf(change -> change.find(Settings.CHANGED_PLAYER).orElse(0) > seats);
        draft.tablesOf(Section.DROP).clear();
    }

    private static void dropUnsupported(ScenarioDraft draft) {
        if (!GameConsistency.unsupportedIn(draft.settings, draft.playersAndBots(), draft.changes)
                .isEmpty()) {
            draft.spellOutBots();
        }
        List<GameConsistency.Unsupported> found =
                GameConsistency.unsupportedIn(draft.settings, draft.players, draft.changes);
        draft.settings = without(found, draft.settings);
        draft.players.replaceAll(player -> {
            Values kept = without(found, player);
            return player.has(Settings.BOT) && !kept.has(Settings.BOT) ? playedBy(Bot.ROAM, kept) : kept;
        });
        draft.changes.replaceAll(change -> without(found, change));
        draft.changes.removeIf(change ->
                Section.CHANGE.settings().stream().noneMatch(change.without(Section.CHANGE.ownSettings())::has));
    }

    private static Values without(List<GameConsistency.Unsupported> found, Values table) {
        return table.without(found.stream()
                .filter(each -> each.values() == table)
                .<Setting<?>>map(GameConsistency.Unsupported::setting)
                .toList());
    }

    private static Values playedBy(Bot bot, Values player) {
        return player.without(Settings.CONTROLLERS).with(Settings.BOT, bot, Scenario.EDITED);
    }

    private static Bot botFor(Playable<?> game) {
        return game instanceof Playable.WithBot ? Bot.CHASE : Bot.ROAM;
    }
}
