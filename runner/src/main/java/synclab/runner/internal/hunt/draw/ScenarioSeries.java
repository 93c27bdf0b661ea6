package synclab.runner.internal.hunt.draw;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Setting;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/**
 * The scenarios of one hunt. Each depends only on these values and its own number.
 *
 * @param bases scenarios to vary in turn, with other inputs and another network. With none, everything is random.
 * @param pins settings that every scenario has, as for {@code --set}
 * @param games the games of random scenarios, with an equal chance for each entry. With none, they play the grid game
 *     and use only what a replaced part, such as a lab's class, can take part in.
 * @param quick whether scenarios are small and free of twists, to test a game more than the engines
 */
public record ScenarioSeries(
        long seed, List<Scenario> bases, List<Assignment> pins, List<GameChoice> games, boolean quick) {
    /** A draw is thrown away if its settings clash with each other or with the pins. */
    private static final int MAX_DRAWS = 200;

    /** A game that is long enough to check that lag recovers is rare, because it costs as much as twenty others. */
    private static final int LONG_GAME_ONE_IN = 120;

    /** This many variations of a base get no lasting trouble, since a failure without it is easier to shrink and read. */
    private static final int PLAIN_SCENARIOS = 100;

    /** Random scenarios play the pinned game, or else the built-in ones. The grid game has most settings, and gets half. */
    public static ScenarioSeries of(long seed, List<Scenario> bases, List<Assignment> pins) {
        List<GameChoice> mix = GameChoice.BUILT_IN.stream()
                .filter(game -> !game.isGrid())
                .flatMap(game -> Stream.of(GameChoice.GRID, game))
                .toList();
        List<GameChoice> games =
                bases.isEmpty() ? pinned(Games.setting(), pins).map(List::of).orElse(mix) : List.of();
        return new ScenarioSeries(seed, bases, pins, games, false);
    }

    /** The series for engines with replaced parts, which know only the grid game. */
    public static ScenarioSeries forReplacedParts(long seed, List<Scenario> bases, List<Assignment> pins) {
        return new ScenarioSeries(seed, bases, pins, List.of(), false);
    }

    /**
     * Draws until a scenario is fair to the engine. If the pins allow no fair one, an unfair one is returned.
     *
     * @throws BadInput if no valid scenario can have the pins
     */
    public Scenario scenario(int number) {
        Optional<Scenario> unfair = Optional.empty();
        Optional<BadInput> refusal = Optional.empty();
        Engine engine = engineOf(number);
        for (int draw = 0; draw < MAX_DRAWS; draw++) {
            ScenarioTables tables = bases.isEmpty()
                    ? drawRandom(number, draw, engine)
                    : drawVariation(number, new SeededChoices(seed, number, draw));
            try {
                Scenario drawn = build(tables);
                List<Metric> excusable = Fairness.excusable(drawn);
                excusable.forEach(tables::tolerate);
                Scenario scenario = excusable.isEmpty() ? drawn : build(tables);
                if (Fairness.mustFinish(scenario)) {
                    return scenario;
                }
                unfair = Optional.of(scenario);
            } catch (BadInput e) {
                // The user can act on an error about a pin, but not on one about a drawn setting.
                refusal = isAboutAPin(e) || refusal.isEmpty() ? Optional.of(e) : refusal;
            }
        }
        return unfair.orElseThrow(refusal::orElseThrow);
    }

    /** The invariants are about games that are played to their end, so no {@code stop_ms} is kept. */
    private Scenario build(ScenarioTables tables) {
        // A pinned game is in the tables already, and naming it again would undo the settings drawn for it.
        List<Assignment> applied = pins.stream()
                .filter(pin -> games.isEmpty() || !isPinOf(Games.setting(), pin))
                .toList();
        return ScenarioInternals.get().without(tables.toScenario(applied), Settings.STOP_MS);
    }

    private boolean isAboutAPin(BadInput error) {
        return pins.stream().map(Assignment::flag).anyMatch(ErrorMessage.of(error)::isIn);
    }

    private ScenarioTables drawVariation(int number, SeededChoices random) {
        ScenarioTables tables = RandomGame.variationOf(random, bases.get(number % bases.size()));
        tables.put(Settings.SEED, (long) random.between(1, 1_000_000));
        RandomNetwork.addTo(tables, random);
        if (number >= PLAIN_SCENARIOS) {
            addLinkTwists(tables, random);
        }
        return tables;
    }

    private ScenarioTables drawRandom(int number, int draw, Engine engine) {
        SeededChoices random = new SeededChoices(seed, number, draw);
        // The game is drawn anew each time, so a pin that suits only some of the games leads to those.
        GameChoice game =
                games.isEmpty() ? GameChoice.GRID : random.branch("game").pickFrom(games);
        game = engine == Engine.ECHO ? GameChoice.GRID : game;
        ScenarioTables tables = RandomGame.draw(random, engine, game, quick);
        tables.put(Settings.SEED, (long) random.between(1, 1_000_000));
        if (engine == Engine.ECHO && random.oneIn(2)) {
            // With a timeout that outlasts every outage, a reliable transport must deliver every message.
            tables.put(Settings.TIMEOUT_MS, 60_000);
        }
        RandomNetwork.addTo(tables, random);
        DeclaredDraws.addMissing(tables, random);
        if (quick) {
            // These cost much time, and never reach the game.
            tables.list().removeIf(table -> table.section() == Section.CALL || table.section() == Section.CHANNEL);
            tables.put(Settings.DEFLATE, false);
            tables.put(Settings.SEND_KBPS, 0);
        } else {
            addTwists(tables, random, engine, game);
        }
        ClockDraws.addTo(tables, new SeededChoices(seed, number, draw));
        if (!games.isEmpty() && engine != Engine.ECHO) {
            AnyGameDraws.addTo(tables, random, game);
        }
        return tables;
    }

    private void addTwists(ScenarioTables tables, SeededChoices random, Engine engine, GameChoice game) {
        if (engine != Engine.ECHO && random.oneIn(LONG_GAME_ONE_IN)) {
            LinkTwists.makeLongGame(tables, random, engine, game);
            AccessTwists.addTo(tables, random);
            NatTwists.addTo(tables, random);
        } else {
            GameTwists.addTo(tables, random, engine);
            // A replaced gate or history can neither take a state nor admit a player.
            if (!games.isEmpty()) {
                RecoveryTwists.addTo(tables, random, engine);
            }
            addLinkTwists(tables, random);
        }
    }

    private static void addLinkTwists(ScenarioTables tables, SeededChoices random) {
        LinkTwists.addLastingTrouble(tables, random);
        RecordingTwists.addTo(tables, random);
        AccessTwists.addTo(tables, random);
        NatTwists.addTo(tables, random);
    }

    /** The engine decides which other settings are drawn, so a pinned engine is read before any draw. */
    private Engine engineOf(int number) {
        return pinned(Settings.ENGINE, pins).orElseGet(() -> {
            if (quick) {
                return Engine.syncing().get(number % Engine.syncing().size());
            }
            SeededChoices random = new SeededChoices(seed, number);
            boolean mayEcho = games.isEmpty() || games.contains(GameChoice.GRID);
            return random.oneIn(16) && mayEcho ? Engine.ECHO : random.pickFrom(Engine.syncing());
        });
    }

    private static <T> Optional<T> pinned(Setting<T> setting, List<Assignment> pins) {
        List<Assignment> own =
                pins.stream().filter(pin -> isPinOf(setting, pin)).toList();
        return own.isEmpty()
                ? Optional.empty()
                : Optional.of(Scenarios.parse("explore", "", own).get(setting));
    }

    private static boolean isPinOf(Setting<?> setting, Assignment pin) {
        return Words.fold(pin.path()).equals(setting.key());
    }
}
