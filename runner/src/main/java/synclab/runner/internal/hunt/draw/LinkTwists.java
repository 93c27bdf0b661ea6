package synclab.runner.internal.hunt.draw;

import java.util.List;
import synclab.net.codec.WireFormat;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.settings.Direction;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Settings;

/**
 * Now and then gives a scenario a link that stays hard for the whole game, or a game that is long enough to show
 * whether lag comes back down. Such runs take many ticks, so they are rare, and a link is only as slow as the tick is
 * long.
 */
public final class LinkTwists {
    private static final int LONG_GAME_TICKS = 320;
    private static final int LONG_GAME_TICK_MS = 100;

    private final SeededChoices random;
    private final ScenarioTables tables;

    private LinkTwists(SeededChoices random, ScenarioTables tables) {
        this.random = random;
        this.tables = tables;
    }

    /** May add a cap that never lifts, or a very long link. This suits a given game as well as a random one. */
    public static void addLastingTrouble(ScenarioTables tables, SeededChoices random) {
        LinkTwists twists = new LinkTwists(random, tables);
        if (tables.playing().size() > RandomGame.MOST_OUTSIDE_A_CROWD) {
            return;
        }
        if (random.oneIn(24)) {
            twists.capBandwidthToTheEnd();
        }
        if (random.oneIn(80)) {
            twists.lengthenLinks();
        }
    }

    /**
     * Replaces a random game's length and links with one spell of trouble, and a long calm for
     * {@link RecoveryInvariants}.
     */
    public static void makeLongGame(ScenarioTables tables, SeededChoices random, Engine engine, GameChoice game) {
        LinkTwists twists = new LinkTwists(random, tables);
        twists.playSteadily(engine, game);
        twists.addOneSpellOfTrouble();
    }

    private void capBandwidthToTheEnd() {
        int thinnest = Math.max(1, 100 / tables.get(Settings.TICK_MS));
        int kbps = thinnest * (random.oneIn(8) ? random.between(1, 4) : random.between(4, 64));
        int queueMillis = random.pick(0, 50, 500, 500, 5000);
        List<SettingTable> changes = tables.all(Section.CHANGE);
        SettingTable healing = changes.get(changes.size() - 1);
        for (SettingTable link : random.oneIn(4) ? List.of(healing) : List.of(tables.table(Section.NETWORK), healing)) {
            link.put(Settings.BANDWIDTH_KBPS, kbps);
            link.put(Settings.QUEUE_MS, queueMillis);
        }
    }

    private void lengthenLinks() {
        int longest = Math.min(5000, 100 * tables.get(Settings.TICK_MS));
        tables.put(Settings.LATENCY_MS, random.oneIn(3) ? longest : random.between(longest / 5, longest));
    }

    /** Replaces the players with two or three bots that start on time, keep true time and play to the end. */
    private void playSteadily(Engine engine, GameChoice game) {
        tables.put(Settings.TICKS, LONG_GAME_TICKS);
        tables.put(Settings.TICK_MS, LONG_GAME_TICK_MS);
        tables.list().removeIf(table -> table.section().repeats() && table.section() != Section.CHANNEL);
        for (int players = AnyGameDraws.seatsIn(game, random.pick(2, 2, 3)); players > 0; players--) {
            tables.add(Section.PLAYER).put(Settings.BOT, Bot.WANDER);
        }
        tables.put(Settings.CODEC, random.oneIn(2) ? WireFormat.JSON : random.pick(WireFormat.values()));
        tables.put(Settings.COINS, random.between(1, 4));
        if (engine == Engine.STATESYNC) {
            // In JSON, 40 units make a snapshot of two packets.
            tables.put(Settings.UNITS, random.pick(0, 0, 10, 40));
            tables.put(Settings.UNITS_MOVING_PERCENT, random.pick(5, 5, 30));
            tables.put(Settings.MAX_REWIND_MS, 1000);
        } else {
            tables.put(Settings.UNITS, 0);
            tables.put(Settings.INPUT_DELAY, random.pick(Settings.AUTO, 2, 4, 20));
            tables.put(Settings.TIME_SYNC, true);
        }
    }

    private void addOneSpellOfTrouble() {
        int latency = random.between(0, 300);
        int kbps = random.pick(0, 0, 16, 24, 32, 48, 64, 96, 128);
        Direction.everyLinkSetting().forEach(tables.table(Section.NETWORK)::remove);
        tables.put(Settings.LATENCY_MS, latency);
        tables.put(Settings.BANDWIDTH_KBPS, kbps);
        tables.put(Settings.QUEUE_MS, random.pick(50, 500, 500, 2000));

        int startMillis = random.oneIn(3) ? 0 : random.between(500, 2000);
        SettingTable trouble = tables.add(Section.CHANGE);
        trouble.put(Settings.AT_MS, startMillis);
        if (random.oneIn(2)) {
            trouble.put(Settings.CHANGED_PLAYER, 2);
        }
        switch (random.between(1, 4)) {
            case 1 -> trouble.put(Settings.LATENCY_MS, random.between(600, 2000));
            case 2 -> trouble.put(Settings.BANDWIDTH_KBPS, random.between(2, 12));
            default -> trouble.put(Settings.LOSS_PERCENT, RandomNetwork.percent(100));
        }
        SettingTable calm = tables.add(Section.CHANGE);
        calm.put(Settings.AT_MS, startMillis + random.between(1000, 4500));
        calm.put(Settings.LATENCY_MS, latency);
        calm.put(Settings.BANDWIDTH_KBPS, kbps);
        calm.put(Settings.LOSS_PERCENT, 0);
    }
}
