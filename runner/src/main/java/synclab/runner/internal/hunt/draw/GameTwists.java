package synclab.runner.internal.hunt.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import synclab.core.Position;
import synclab.core.game.Buttons;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.settings.ScenarioInternals.InputRun;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;

/**
 * Now and then bends a random game towards a situation that needs several settings to line up, and that drawing each
 * setting alone would almost never reach. The settings that the situation does not need stay random.
 */
public final class GameTwists {
    private final SeededChoices random;
    private final ScenarioTables tables;
    private final List<SettingTable> players;

    private GameTwists(SeededChoices random, ScenarioTables tables) {
        this.random = random;
        this.tables = tables;
        this.players = tables.playing();
    }

    public static void addTo(ScenarioTables tables, SeededChoices random, Engine engine) {
        GameTwists twists = new GameTwists(random, tables);
        if (engine != Engine.ECHO && random.oneIn(5)) {
            twists.tapKeys();
        }
        if (engine != Engine.STATESYNC || twists.players.size() > RandomGame.MOST_OUTSIDE_A_CROWD) {
            return;
        }
        if (random.oneIn(50)) {
            twists.slowTheListenHost();
        } else if (twists.players.size() > 1 && random.oneIn(12)) {
            twists.joinOnTop();
        } else if (twists.players.size() > 1 && random.oneIn(12)) {
            twists.snipeAtTheEdgeOfInterest();
        }
    }

    /** Gives one player short key presses. Most last less than a tick, and sometimes several fall between two ticks. */
    private void tapKeys() {
        int tickMillis = tables.get(Settings.TICK_MS);
        SortedMap<Long, Integer> presses = new TreeMap<>();
        long millis = 0;
        for (int taps = random.between(1, 8); taps > 0; taps--) {
            millis += random.between(1, random.oneIn(3) ? tickMillis : 8 * tickMillis);
            presses.put(millis, random.pick(Buttons.FIRE, Buttons.FIRE, Buttons.UP, Buttons.LEFT, Buttons.RIGHT));
            millis += random.between(1, random.oneIn(5) ? 4 * tickMillis : tickMillis);
            presses.put(millis, Buttons.NONE);
        }
        random.pickFrom(players)
                .putInputSource(Settings.KEYS, ScenarioInternals.get().keysOf(presses));
    }

    /** Slows the listen server's clock and lengthens its tick, so that snapshots come up to five minutes apart. */
    private void slowTheListenHost() {
        int tickMillis = random.pick(500, 1000);
        tables.put(Settings.TICK_MS, tickMillis);
        tables.put(Settings.MAX_REWIND_MS, 15_000);
        tables.put(Settings.SNAPSHOT_EVERY, random.between(1, (Settings.PATIENCE_MS - 1) / tickMillis));
        tables.put(Settings.SERVER_TOPOLOGY, ServerTopology.LISTEN);
        players.get(0).put(Settings.START_MS, 0);
        players.get(0).put(Settings.CLOCK_PERCENT, random.between(10, 50));
    }

    /** Makes latecomers join on the first player's starting cell, which that player may have left wholly or in part. */
    private void joinOnTop() {
        tables.put(Settings.COLLISIONS, true);
        Position cell = Position.ofCell(random.between(0, 1), random.between(0, 1));
        players.get(0).put(Settings.START, cell);
        players.get(0).put(Settings.START_MS, 0);
        for (SettingTable latecomer : players.subList(1, random.between(2, players.size()))) {
            latecomer.put(Settings.START, cell);
            latecomer.put(Settings.START_MS, random.between(1, 4 * tables.get(Settings.TICK_MS)));
            latecomer.remove(Settings.LEAVE_MS);
        }
    }

    /** Makes player 1 a sniper, and player 2 a target that runs in and out of its view, across its line of fire. */
    private void snipeAtTheEdgeOfInterest() {
        int radius = random.between(1, 2);
        int leg = random.between(4, 8);
        tables.put(Settings.TICKS, random.between(20, 40));
        tables.put(Settings.SIZE, 10);
        tables.put(Settings.SPEED, random.between(200, 900));
        tables.put(Settings.INTEREST_RADIUS, radius);
        tables.put(Settings.LAG_COMPENSATION, true);
        tables.put(Settings.MAX_REWIND_MS, 15_000);
        tables.put(Settings.SNAPSHOT_EVERY, random.between(1, 5));
        tables.put(Settings.INTERPOLATION_MS, Math.min(2000, random.between(0, 6 * tables.get(Settings.TICK_MS))));
        players.get(0).putInputSource(Settings.BOT, Bot.SNIPER);
        players.get(0).put(Settings.START, Position.ofCell(4, 4));
        List<InputRun> downAndUp = new ArrayList<>();
        for (int lap = 0; lap < 5; lap++) {
            downAndUp.addAll(List.of(new InputRun(Buttons.DOWN, leg), new InputRun(Buttons.UP, leg)));
        }
        players.get(1).putInputSource(Settings.INPUTS, ScenarioInternals.get().scriptOf(downAndUp));
        players.get(1).put(Settings.START, Position.ofCell(4 + radius, 3 - radius));
    }
}
