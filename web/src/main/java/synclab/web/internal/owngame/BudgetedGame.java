package synclab.web.internal.owngame;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import synclab.core.game.GameSetting;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.core.internal.engine.GameFault;
import synclab.core.internal.engine.SourcePlaces;
import synclab.runner.internal.loading.Budget;
import synclab.runner.internal.loading.FaultWords;

/**
 * Gives each call into a user's game a {@link Budget}, so that an endless loop or an exception becomes a
 * {@link GameFault} and not a frozen tab. In Java a proxy does this, but a browser has no reflection to make one with.
 */
class BudgetedGame<S> implements Playable<S>, SourcePlaces {
    private final Playable<S> game;
    private final SourcePlaces places;

    private BudgetedGame(Playable<S> game, SourcePlaces places) {
        this.game = game;
        this.places = places;
    }

    /** The result has just the optional interfaces that the game has, since the engines ask for them. */
    static <S> Playable<S> over(Playable<S> game, SourcePlaces places) {
        if (game instanceof WithAimedShots<S> shots) {
            return game instanceof WithBot<S> bot ? new ShotsAndBot<>(shots, bot, places) : new Shots<>(shots, places);
        }
        return game instanceof WithBot<S> bot ? new Bot<>(bot, places) : new BudgetedGame<>(game, places);
    }

    /** A browser keeps no Java line numbers, so a fault is placed at the start of the method that SyncLab called. */
    static <T> T guard(String what, String place, Callable<@Nullable T> call) {
        T result;
        try {
            result = Budget.spend(call);
        } catch (Exception | Error thrown) {
            throw new GameFault("the game's " + what + " " + FaultWords.describe(thrown) + " (" + place + ")", thrown);
        }
        if (result == null) {
            throw new GameFault("the game's " + what + " returned null (" + place + ")");
        }
        return result;
    }

    final <T> T call(String method, Callable<@Nullable T> call) {
        return guard(method + "()", placeOf(method), call);
    }

    @Override
    public String placeOf(String method) {
        return places.placeOf(method);
    }

    @Override
    public List<Kind> kinds() {
        return call("kinds", () -> game.kinds());
    }

    @Override
    public S start(int players, long seed) {
        return call("start", () -> game.start(players, seed));
    }

    @Override
    public S act(S state, int player, int input) {
        return call("act", () -> game.act(state, player, input));
    }

    @Override
    public S advance(S state) {
        return call("advance", () -> game.advance(state));
    }

    @Override
    public List<Thing> things(S state) {
        return call("things", () -> game.things(state));
    }

    @Override
    public S assemble(List<Thing> things, S start) {
        return call("assemble", () -> game.assemble(things, start));
    }

    @Override
    public int width() {
        return call("width", () -> game.width());
    }

    @Override
    public int height() {
        return call("height", () -> game.height());
    }

    @Override
    public int minPlayers() {
        return call("minPlayers", () -> game.minPlayers());
    }

    @Override
    public int maxPlayers() {
        return call("maxPlayers", () -> game.maxPlayers());
    }

    @Override
    public List<Thing> scenery() {
        return call("scenery", () -> game.scenery());
    }

    @Override
    public S leave(S state, int player) {
        return call("leave", () -> game.leave(state, player));
    }

    @Override
    public S join(S state, int player) {
        return call("join", () -> game.join(state, player));
    }

    @Override
    public boolean copesWithMissingThings() {
        return call("copesWithMissingThings", () -> game.copesWithMissingThings());
    }

    @Override
    public Optional<String> brokenRule(S state) {
        return call("brokenRule", () -> game.brokenRule(state));
    }

    @Override
    public List<GameSetting> settings() {
        return call("settings", () -> game.settings());
    }

    @Override
    public Playable<S> with(Map<String, Integer> settings) {
        return over(call("with", () -> game.with(settings)), places);
    }

    private static final class Bot<S> extends BudgetedGame<S> implements WithBot<S> {
        private final WithBot<S> bot;

        Bot(WithBot<S> bot, SourcePlaces places) {
            super(bot, places);
            this.bot = bot;
        }

        @Override
        public int bot(S seen, int player, int number, long luck) {
            return call("bot", () -> bot.bot(seen, player, number, luck));
        }
    }

    private static class Shots<S> extends BudgetedGame<S> implements WithAimedShots<S> {
        private final WithAimedShots<S> shots;

        Shots(WithAimedShots<S> shots, SourcePlaces places) {
            super(shots, places);
            this.shots = shots;
        }

        @Override
        public boolean fires(S state, int player, int input) {
            return call("fires", () -> shots.fires(state, player, input));
        }

        @Override
        public OptionalInt target(S seen, int shooter, int input) {
            return call("target", () -> shots.target(seen, shooter, input));
        }

        @Override
        public S hit(S state, int shooter, int target) {
            return call("hit", () -> shots.hit(state, shooter, target));
        }

        @Override
        public boolean isInCover(S state, int shooter, int target) {
            return call("isInCover", () -> shots.isInCover(state, shooter, target));
        }
    }

    private static final class ShotsAndBot<S> extends Shots<S> implements WithBot<S> {
        private final WithBot<S> bot;

        ShotsAndBot(WithAimedShots<S> shots, WithBot<S> bot, SourcePlaces places) {
            super(shots, places);
            this.bot = bot;
        }

        @Override
        public int bot(S seen, int player, int number, long luck) {
            return call("bot", () -> bot.bot(seen, player, number, luck));
        }
    }
}
