package synclab.runner.explore;

import java.util.List;
import synclab.net.codec.WireFormat;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;

/**
 * Now and then gives a scenario a link that stays hard for the whole game, or a game that is long enough to show whether
 * lag comes back down. Such runs take many ticks, so they are rare, and a link is only as slow as the tick is long.
 */
final class LinkTwists {
    private static final int LONG_GAME_TICKS = 320;
    private static final int LONG_GAME_TICK_MS = 100;

    private final Dice dice;
    private final Sketch sketch;

    private LinkTwists(Dice dice, Sketch sketch) {
        this.dice = dice;
        this.sketch = sketch;
    }

    /** For any game, even a given one. */
    static void addLastingTrouble(Sketch sketch, Dice dice) {
        LinkTwists twists = new LinkTwists(dice, sketch);
        if (sketch.playing().size() > RandomGame.MOST_OUTSIDE_A_CROWD) {
            return;
        }
        if (dice.oneIn(24)) {
            twists.capForGood();
        }
        if (dice.oneIn(80)) {
            twists.lengthenLinks();
        }
    }

    /** Replaces a random game's length and links with one spell of trouble, and a long calm for {@link Recovery}. */
    static void makeLongGame(Sketch sketch, Dice dice, Engine engine) {
        LinkTwists twists = new LinkTwists(dice, sketch);
        twists.playSteadily(engine);
        twists.addOneSpellOfTrouble();
    }

    private void capForGood() {
        int thinnest = Math.max(1, 100 / sketch.tickMillis());
        int kbps = thinnest * (dice.oneIn(8) ? dice.between(1, 4) : dice.between(4, 64));
        int queueMillis = dice.pick(0, 50, 500, 500, 5000);
        List<Sketch.Table> changes = sketch.all(Sketch.CHANGE);
        Sketch.Table healing = changes.get(changes.size() - 1);
        for (Sketch.Table link : dice.oneIn(4) ? List.of(healing) : List.of(sketch.table(Sketch.NETWORK), healing)) {
            link.put(Settings.BANDWIDTH_KBPS, kbps);
            link.put(Settings.QUEUE_MS, queueMillis);
        }
    }

    private void lengthenLinks() {
        int longest = Math.min(5000, 100 * sketch.tickMillis());
        sketch.put(Settings.LATENCY_MS, dice.oneIn(3) ? longest : dice.between(longest / 5, longest));
    }

    /** At most three players, who all play to the end by true clocks. */
    private void playSteadily(Engine engine) {
        sketch.put(Settings.TICKS, LONG_GAME_TICKS);
        sketch.put(Settings.TICK_MS, LONG_GAME_TICK_MS);
        sketch.tables.removeIf(table -> table.repeats() && !table.name().equals("channel"));
        for (int players = dice.pick(2, 2, 3); players > 0; players--) {
            sketch.add(Sketch.PLAYER).put(Settings.BOT, Bot.WANDER);
        }
        sketch.put(Settings.CODEC, dice.oneIn(2) ? WireFormat.JSON : dice.pick(WireFormat.values()));
        sketch.put(Settings.COINS, dice.between(1, 4));
        if (engine == Engine.STATESYNC) {
            // In JSON, 40 units make a snapshot of two packets.
            sketch.put(Settings.UNITS, dice.pick(0, 0, 10, 40));
            sketch.put(Settings.UNITS_MOVING_PERCENT, dice.pick(5, 5, 30));
            sketch.put(Settings.MAX_REWIND_MS, 1000);
        } else {
            sketch.put(Settings.UNITS, 0);
            sketch.put(Settings.INPUT_DELAY, dice.pick("auto", "2", "4", "20"));
            sketch.put(Settings.TIME_SYNC, true);
        }
    }

    private void addOneSpellOfTrouble() {
        int latency = dice.between(0, 300);
        int kbps = dice.pick(0, 0, 16, 24, 32, 48, 64, 96, 128);
        Settings.LINK.forEach(sketch.table(Sketch.NETWORK)::remove);
        sketch.put(Settings.LATENCY_MS, latency);
        sketch.put(Settings.BANDWIDTH_KBPS, kbps);
        sketch.put(Settings.QUEUE_MS, dice.pick(50, 500, 500, 2000));

        int startMillis = dice.oneIn(3) ? 0 : dice.between(500, 2000);
        Sketch.Table trouble = sketch.add(Sketch.CHANGE);
        trouble.put(Settings.AT_MS, startMillis);
        if (dice.oneIn(2)) {
            trouble.put(Settings.CHANGED_PLAYER, 2);
        }
        switch (dice.between(1, 4)) {
            case 1 -> trouble.put(Settings.LATENCY_MS, dice.between(600, 2000));
            case 2 -> trouble.put(Settings.BANDWIDTH_KBPS, dice.between(2, 12));
            default -> trouble.put(Settings.LOSS_PERCENT, 100);
        }
        Sketch.Table calm = sketch.add(Sketch.CHANGE);
        calm.put(Settings.AT_MS, startMillis + dice.between(1000, 4500));
        calm.put(Settings.LATENCY_MS, latency);
        calm.put(Settings.BANDWIDTH_KBPS, kbps);
        calm.put(Settings.LOSS_PERCENT, 0);
    }
}
