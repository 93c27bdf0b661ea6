package synclab.stage.internal.play;

import java.util.List;
import java.util.Optional;
import synclab.core.game.Playable;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.words.StageWords;

/** A game that people can play, with the settings under which it feels best. */
public final class RoundGame {
    /** In lower case, a title's name is part of the key of its words. */
    public enum Title {
        GRID,
        HOCKEY,
        ARENA,
        /** A user's game. */
        OWN
    }

    /** Two coins on a small board make the players race for the same one, and bump. */
    private static final String GRID = """
            world = {size = 9, coins = 2, collisions = true}
            player = [{start = [1, 4]}, {start = [7, 4]}]
            """;

    /** A player who predicts only the paddle would strike at a puck that is drawn in the past. */
    private static final String HOCKEY = """
            game = "hockey"
            statesync = {predict = "world"}
            player = [{}, {}]
            """;

    private static final String ARENA = """
            game = "arena"
            statesync = {lag_compensation = true, predict_spawns = true, predict_events = true}
            player = [{}, {}]
            """;

    private static final int REAL_GAME_SECONDS = 60;
    private static final int TRIAL_MILLIS = 5000;

    private final Title title;
    private final Scenario scenario;

    private RoundGame(Title title, Scenario scenario) {
        this.title = title;
        this.scenario = scenario;
    }

    public static RoundGame builtIn(Title title) {
        return new RoundGame(
                title,
                parse(
                        switch (title) {
                            case GRID -> GRID;
                            case HOCKEY -> HOCKEY;
                            case ARENA -> ARENA;
                            case OWN -> throw new IllegalArgumentException("A user's game comes from a scenario");
                        }));
    }

    public static Title titleOf(Scenario scenario) {
        GameChoice choice = Games.choiceOf(scenario);
        boolean isBuiltIn = GameChoice.named(choice.name()).code().equals(choice.code());
        for (Title title : Title.values()) {
            if (isBuiltIn && StageWords.keyOf(title).equals(choice.name())) {
                return title;
            }
        }
        return Title.OWN;
    }

    /**
     * The game that a scenario plays. Only its author knows what suits a user's game, so that keeps the scenario's tick,
     * {@code [game_settings]} and {@code [statesync]}. Throws {@link synclab.runner.scenario.BadInput} if two cannot play it.
     */
    public static RoundGame of(Scenario open) {
        Title title = titleOf(open);
        if (title != Title.OWN) {
            return builtIn(title);
        }
        GameChoice choice = Games.choiceOf(open);
        Scenario own = parse("player = [{}, {}]")
                .withPlayerCount(Math.max(2, choice.code().orElseThrow().minPlayers()))
                .with(Games.setting(), choice);
        own = copy(Settings.TICK_HZ, open, copy(Settings.TICK_MS, open, own));
        for (Setting<?> setting : Section.STATESYNC.ownSettings()) {
            own = copy(setting, open, own);
        }
        return new RoundGame(title, own);
    }

    /** A user's game with the same settings, on the code that was loaded last. */
    public RoundGame withCodeOf(GameChoice loaded) {
        GameChoice old = Games.choiceOf(scenario);
        return old.code().equals(loaded.code())
                ? this
                : of(ScenarioInternals.get()
                        .withGame(scenario, new GameChoice(loaded.name(), loaded.code(), old.settings())));
    }

    public Title title() {
        return title;
    }

    public String name() {
        return Games.choiceOf(scenario).name();
    }

    public ControlScheme controls() {
        return ControlScheme.of(scenario);
    }

    /** Whether a round of the other would be a round of this: the same code, and the same settings. */
    public boolean isSameAs(RoundGame other) {
        return Games.choiceOf(scenario).equals(Games.choiceOf(other.scenario))
                && scenario.toToml().equals(other.scenario.toToml());
    }

    /** A game to host. A process with no window plays its seat with the bot. */
    public Scenario forRealGame() {
        return withBotsFrom(1).with(Settings.NAME, name()).with(Settings.TICKS, ticksIn(1000 * REAL_GAME_SECONDS));
    }

    /** A few seconds between bots, which meet most faults in new code before a person has to. It has not run yet. */
    public Simulation trial() {
        return new Simulation(withBotsFrom(1).with(Settings.TICKS, ticksIn(TRIAL_MILLIS)), null);
    }

    int ticksIn(int millis) {
        return (int) Clocks.tickOf(scenario).ticksIn(1000L * millis);
    }

    /** The game with a bot in each seat from that one on: its own bot, or a wanderer if it has none. */
    Scenario withBotsFrom(int firstSeat) {
        boolean hasBot = Games.choiceOf(scenario)
                .code()
                .map(game -> game instanceof Playable.WithBot)
                .orElse(true);
        Scenario seated = scenario;
        for (int seat = firstSeat; seat <= scenario.players().size(); seat++) {
            seated = seated.withPlayer(seat, Settings.BOT, Optional.of(hasBot ? Bot.CHASE : Bot.WANDER));
        }
        return seated;
    }

    private static Scenario parse(String toml) {
        return Scenarios.parse("round", "name = \"round\"\n" + toml, List.of());
    }

    private static <T> Scenario copy(Setting<T> setting, Scenario from, Scenario to) {
        return from.settings().has(setting) ? to.with(setting, from.get(setting)) : to;
    }
}
