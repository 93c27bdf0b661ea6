package synclab.runner.internal.hunt.draw;

import static synclab.core.game.Buttons.DOWN;
import static synclab.core.game.Buttons.FIRE;
import static synclab.core.game.Buttons.LEFT;
import static synclab.core.game.Buttons.NONE;
import static synclab.core.game.Buttons.RIGHT;
import static synclab.core.game.Buttons.UP;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.Cheat;
import synclab.lockstep.faults.Fault;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Script;
import synclab.runner.scenario.Settings;

/**
 * Draws a game: the world, the players and the engine's techniques, in any combination. The order of the draws decides
 * which scenarios a seed gives, so a new setting is best left to {@link DeclaredDraws#addMissing}.
 */
public final class RandomGame {
    /** A game with more players than this is a crowd, and gets no costly twist. */
    static final int MOST_OUTSIDE_A_CROWD = 5;

    /** A mesh's traffic grows with the square of its size, so a crowd is rare and plays a few long ticks. */
    private static final int CROWD_ONE_IN = 3000;

    private final SeededChoices random;
    private final ScenarioTables tables = new ScenarioTables();
    private final GameChoice choice;
    private final boolean quick;
    private final boolean crowd;
    private final int tickMillis;
    private final int ticks;

    private RandomGame(SeededChoices random, GameChoice choice, boolean quick) {
        this.random = random;
        this.choice = choice;
        this.quick = quick;
        this.crowd = random.oneIn(CROWD_ONE_IN) && !quick;
        int drawnMillis = crowd ? 200 : rarely(random.pick(10, 16, 33, 50, 50, 100), 2, 7, 400, 1000);
        // Most of a run with short ticks is spent ticking through the network's timeouts.
        this.tickMillis = quick ? Math.max(50, drawnMillis) : drawnMillis;
        this.ticks = crowd || random.oneIn(10) ? random.between(1, 6) : random.between(6, mostTicks());
    }

    /** In a game with momentum or health, it takes a while before anything is hit, scored or killed. */
    private int mostTicks() {
        if (choice.isGrid()) {
            return random.oneIn(8) ? 70 : 20;
        }
        return random.oneIn(12) ? 100 : 20;
    }

    /** A {@code quick} game has no extreme settings, no cheats and no machine with other rules. */
    static ScenarioTables draw(SeededChoices random, Engine engine, GameChoice choice, boolean quick) {
        RandomGame game = new RandomGame(random, choice, quick);
        game.tables.put(Settings.ENGINE, engine);
        game.tables.put(Settings.TICKS, game.ticks);
        game.tables.put(Settings.TICK_MS, game.tickMillis);
        if (engine == Engine.ECHO) {
            game.addMachine(game.tables.add(Section.PLAYER));
            return game.tables;
        }
        game.addWorld();
        game.addPlayers();
        if (engine.hasPeers()) {
            game.addPeers(engine);
        } else {
            game.addServer();
        }
        return game.tables;
    }

    /**
     * A given game with other inputs. Its expectations are removed, since they were written for its own inputs and
     * network.
     */
    public static ScenarioTables variationOf(SeededChoices random, Scenario base) {
        ScenarioTables tables = ScenarioTables.of(base);
        tables.list().removeIf(table -> table.section() == Section.EXPECT);
        int ticks = Math.min(base.get(Settings.TICKS), random.between(10, 150));
        tables.put(Settings.TICKS, ticks);
        for (SettingTable player : tables.all(Section.PLAYER)) {
            if (player.has(Settings.INPUTS) && random.oneIn(2)) {
                player.put(
                        Settings.INPUTS,
                        Games.isGrid(base) ? script(random, ticks) : RandomChords.script(random, ticks));
            }
        }
        return tables;
    }

    private void addWorld() {
        tables.put(Settings.SIZE, crowd ? 16 : rarely(random.between(3, 12), 2, 256));
        tables.put(Settings.SPEED, rarely(random.between(50, 900), 0, 1, 255_000));
        DeclaredDraws.add(tables, random, Settings.COLLISIONS);
        tables.put(Settings.COINS, rarely(random.between(0, 8), 200));
        // Some hundreds of units make a snapshot of several packets.
        tables.put(Settings.UNITS, !crowd && random.oneIn(200) ? 300 : random.pick(0, 0, 0, 2, 10));
        DeclaredDraws.add(tables, random, Settings.UNITS_MOVING_PERCENT);
    }

    private void addPlayers() {
        int wanted = crowd
                ? random.pick(9, 20, 33, 64)
                : random.pick(1, 2, 2, 2, 2, 2, 3, 3, 3, random.between(4, MOST_OUTSIDE_A_CROWD));
        // Each player of another game brings many things, so a crowd there is smaller.
        int players =
                choice.isGrid() ? wanted : AnyGameDraws.seatsIn(choice, crowd ? 9 : Math.min(wanted, quick ? 3 : 4));
        for (int number = 1; number <= players; number++) {
            SettingTable player = tables.add(Section.PLAYER);
            if (random.oneIn(3)) {
                player.put(Settings.BOT, random.pick(Bot.WANDER, Bot.SNIPER, Bot.ROAM, Bot.SNIPER));
            } else {
                player.put(Settings.INPUTS, script(random, ticks));
            }
            int startMillis = addMachine(player);
            if (random.oneIn(6)) {
                player.put(Settings.LEAVE_MS, startMillis + anyMoment());
            }
            if (random.oneIn(10) && !quick) {
                player.put(Settings.CHEAT, random.pick(Cheat.values()));
            }
        }
        for (int spectators = random.oneIn(4) ? random.pick(1, 1, 2) : 0; spectators > 0 && !crowd; spectators--) {
            SettingTable spectator = tables.add(Section.PLAYER);
            spectator.put(Settings.ROLE, Role.SPECTATOR);
            addMachine(spectator);
        }
    }

    /** Draws when a player's machine starts and how fast its clock runs. Returns the start. */
    private int addMachine(SettingTable player) {
        int startMillis = random.oneIn(4) ? anyMoment() : 0;
        player.put(Settings.START_MS, startMillis);
        player.put(Settings.CLOCK_PERCENT, rarely(random.oneIn(6) ? random.between(40, 250) : 100, 10, 1000));
        return startMillis;
    }

    /** Some games break determinism on purpose. They expect a desync, and are there to test its diagnosis. */
    private void addPeers(Engine engine) {
        tables.put(Settings.INPUT_DELAY, random.oneIn(4) ? Settings.AUTO : rarely(random.between(0, 6), 40, 130));
        DeclaredDraws.add(tables, random, Settings.TOPOLOGY);
        if (engine == Engine.ROLLBACK) {
            tables.put(Settings.MAX_PREDICTION, rarely(random.pick(0, 1, 3, 8, 8, 30), 128));
            tables.put(Settings.TIME_SYNC, !random.oneIn(4));
            tables.put(Settings.SELF_TEST, random.oneIn(4));
        }
        boolean broken = random.oneIn(10) && !quick;
        if (broken && random.oneIn(4)) {
            tables.put(Settings.SPEED_PERCENT, random.between(50, 150));
        } else if (broken) {
            tables.put(Settings.FAULT, random.pick(Fault.values()));
        }
        if (broken
                || tables.all(Section.PLAYER).stream()
                        .anyMatch(player -> player.find(Settings.CHEAT).equals(Optional.of(Cheat.TELEPORT)))) {
            tables.tolerate(Metric.DESYNCS);
        }
    }

    /** A speed mismatch needs no expectation here, because state sync must correct it. */
    private void addServer() {
        tables.put(Settings.SPEED_PERCENT, rarely(random.oneIn(6) && !quick ? random.between(50, 150) : 100, 0, 1000));
        DeclaredDraws.add(
                tables,
                random,
                Settings.PREDICTION,
                Settings.RECONCILIATION,
                Settings.THRESHOLD,
                Settings.SNAPSHOT_EVERY,
                Settings.SMOOTHING_PERCENT);
        tables.put(Settings.INTERPOLATION_MS, rarely(random.pick(0, random.between(1, 6 * tickMillis)), 2000));
        tables.put(Settings.EXTRAPOLATION_MS, rarely(random.pick(0, random.between(1, 6 * tickMillis)), 2000));
        DeclaredDraws.add(tables, random, Settings.INPUT_BUFFER, Settings.LAG_COMPENSATION);
        tables.put(Settings.MAX_REWIND_MS, random.pick(tickMillis, 250, 15_000));
        DeclaredDraws.add(
                tables,
                random,
                Settings.DELTA,
                Settings.QUANTUM,
                Settings.INTEREST_RADIUS,
                Settings.AUTHORITY,
                Settings.SERVER_TOPOLOGY);
    }

    private int rarely(int usual, Integer... extremes) {
        return quick ? usual : random.orRarely(usual, List.of(extremes));
    }

    /** A moment during the game, or up to five ticks after it. */
    private int anyMoment() {
        return random.between(0, (ticks + 5) * tickMillis);
    }

    private static Script script(SeededChoices random, int ticks) {
        List<InputRun> runs = new ArrayList<>();
        for (int left = ticks; left > 0; ) {
            int count = Math.min(left, random.between(1, 6));
            runs.add(new InputRun(random.pick(NONE, UP, UP, DOWN, DOWN, LEFT, LEFT, RIGHT, RIGHT, FIRE), count));
            left -= count;
        }
        return ScenarioInternals.get().scriptOf(runs);
    }
}
