package synclab.runner.explore;

import java.util.List;
import java.util.StringJoiner;
import synclab.core.Input;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;

/**
 * Now and then bends a random game towards a situation that needs several settings to line up, and that drawing each
 * setting alone would almost never reach. The settings that the situation does not need stay random.
 */
final class GameTwists {
    private final Dice dice;
    private final Sketch sketch;
    private final List<Sketch.Table> players;

    private GameTwists(Dice dice, Sketch sketch) {
        this.dice = dice;
        this.sketch = sketch;
        this.players = sketch.playing();
    }

    static void addTo(Sketch sketch, Dice dice, Engine engine) {
        GameTwists twists = new GameTwists(dice, sketch);
        if (engine != Engine.ECHO && dice.oneIn(5)) {
            twists.tapKeys();
        }
        if (engine != Engine.STATESYNC || twists.players.size() > RandomGame.MOST_OUTSIDE_A_CROWD) {
            return;
        }
        if (dice.oneIn(50)) {
            twists.slowTheListenHost();
        } else if (twists.players.size() > 1 && dice.oneIn(12)) {
            twists.joinOnTop();
        } else if (twists.players.size() > 1 && dice.oneIn(12)) {
            twists.snipeAtTheEdgeOfInterest();
        }
    }

    /** Most presses are shorter than a tick, and some come so close together that one input has several to pick from. */
    private void tapKeys() {
        int tickMillis = sketch.tickMillis();
        StringJoiner keys = new StringJoiner(" ");
        int millis = 0;
        for (int taps = dice.between(1, 8); taps > 0; taps--) {
            millis += dice.between(1, dice.oneIn(3) ? tickMillis : 8 * tickMillis);
            keys.add(millis + ":"
                    + dice.pick(Input.FIRE, Input.FIRE, Input.UP, Input.LEFT, Input.RIGHT)
                            .letter());
            millis += dice.between(1, dice.oneIn(5) ? 4 * tickMillis : tickMillis);
            keys.add(millis + ":" + Input.STAY.letter());
        }
        players.get(dice.between(0, players.size() - 1)).control(Settings.KEYS, keys);
    }

    /** Snapshots then come up to five minutes apart. */
    private void slowTheListenHost() {
        int tickMillis = dice.pick(500, 1000);
        sketch.put(Settings.TICK_MS, tickMillis);
        sketch.put(Settings.MAX_REWIND_MS, 15_000);
        sketch.put(Settings.SNAPSHOT_EVERY, dice.between(1, (Settings.PATIENCE_MS - 1) / tickMillis));
        sketch.put(Settings.SERVER_TOPOLOGY, ServerTopology.LISTEN);
        players.get(0).put(Settings.START_MS, 0);
        players.get(0).put(Settings.CLOCK_PERCENT, dice.between(10, 50));
    }

    /** The first player may have walked off by then, wholly or by a part of a cell. */
    private void joinOnTop() {
        sketch.put(Settings.COLLISIONS, true);
        String cell = "[" + dice.between(0, 1) + ", " + dice.between(0, 1) + "]";
        players.get(0).put(Settings.START, cell);
        players.get(0).put(Settings.START_MS, 0);
        for (Sketch.Table latecomer : players.subList(1, dice.between(2, players.size()))) {
            latecomer.put(Settings.START, cell);
            latecomer.put(Settings.START_MS, dice.between(1, 4 * sketch.tickMillis()));
            latecomer.remove(Settings.LEAVE_MS);
        }
    }

    /** The target runs in and out of the sniper's view, across its line of fire. */
    private void snipeAtTheEdgeOfInterest() {
        int radius = dice.between(1, 2);
        int leg = dice.between(4, 8);
        sketch.put(Settings.TICKS, dice.between(20, 40));
        sketch.put(Settings.SIZE, 10);
        sketch.put(Settings.SPEED, dice.between(200, 900));
        sketch.put(Settings.INTEREST_RADIUS, radius);
        sketch.put(Settings.LAG_COMPENSATION, true);
        sketch.put(Settings.MAX_REWIND_MS, 15_000);
        sketch.put(Settings.SNAPSHOT_EVERY, dice.between(1, 5));
        sketch.put(Settings.INTERPOLATION_MS, Math.min(2000, dice.between(0, 6 * sketch.tickMillis())));
        players.get(0).control(Settings.BOT, Bot.SNIPER);
        players.get(0).put(Settings.START, "[4, 4]");
        players.get(1).control(Settings.INPUTS, ("D*" + leg + " U*" + leg + " ").repeat(5));
        players.get(1).put(Settings.START, "[" + (4 + radius) + ", " + (3 - radius) + "]");
    }
}
