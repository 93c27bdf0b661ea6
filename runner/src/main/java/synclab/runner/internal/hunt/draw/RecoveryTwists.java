package synclab.runner.internal.hunt.draw;

import java.util.List;
import synclab.lockstep.Topology;
import synclab.lockstep.internal.JoinMode;
import synclab.lockstep.internal.RecoveryMode;
import synclab.runner.internal.recovery.RecoverySettings;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.internal.settings.SettingTable;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Settings;

/**
 * Turns on resyncs, joining from a snapshot and host migration, each with something for it to do. Their moments are
 * often drawn close together, since most of what can go wrong needs two of them at once.
 */
public final class RecoveryTwists {
    private final SeededChoices random;
    private final ScenarioTables tables;
    private final int tickMillis;
    private final int busyMillis;

    private RecoveryTwists(SeededChoices random, ScenarioTables tables) {
        this.random = random;
        this.tables = tables;
        this.tickMillis = tables.get(Settings.TICK_MS);
        // A state must cross the network and a player be admitted before the game is over.
        tables.put(Settings.TICKS, tables.get(Settings.TICKS) + random.pick(0, 20, 40, 70));
        this.busyMillis = random.between(0, tables.get(Settings.TICKS) * tickMillis / 2);
    }

    /** It draws from a series of its own, so the scenarios that it leaves alone do not depend on it. */
    public static void addTo(ScenarioTables tables, SeededChoices series, Engine engine) {
        SeededChoices random = series.branch("recovery");
        if (!engine.hasPeers() || tables.playing().size() > RandomGame.MOST_OUTSIDE_A_CROWD || !random.oneIn(4)) {
            return;
        }
        RecoveryTwists twists = new RecoveryTwists(random, tables);
        int chosen = random.between(1, 7);
        if ((chosen & 1) != 0) {
            twists.comeLate();
        }
        if ((chosen & 2) != 0) {
            twists.loseTheHost();
        }
        if ((chosen & 4) != 0) {
            twists.desyncAndRepair();
        }
    }

    private void comeLate() {
        tables.put(RecoverySettings.JOIN, JoinMode.SNAPSHOT);
        List<SettingTable> seats = tables.all(Section.PLAYER);
        for (SettingTable seat : seats.subList(1, seats.size())) {
            if (random.oneIn(2)) {
                seat.put(Settings.START_MS, busyMoment());
                if (seat.has(Settings.LEAVE_MS)) {
                    leaveLater(seat);
                }
            }
        }
    }

    private void loseTheHost() {
        tables.put(Settings.TOPOLOGY, Topology.HOST);
        tables.put(Settings.HOST_MIGRATION, true);
        List<SettingTable> players = tables.playing();
        for (SettingTable player : players.subList(0, Math.min(players.size(), random.pick(1, 1, 2, 3)))) {
            leaveLater(player);
        }
    }

    /** One machine's rules differ from some moment on, and often only for a few ticks. */
    private void desyncAndRepair() {
        tables.put(RecoverySettings.RECOVERY, RecoveryMode.RESYNC);
        if (random.oneIn(4)) {
            return;
        }
        int from = busyMoment();
        changeSpeed(from, random.between(50, 150));
        if (!random.oneIn(4)) {
            changeSpeed(from + random.between(1, 4 * tickMillis), 100);
        }
        if (tables.table(Section.EXPECT).lines().isEmpty()) {
            tables.tolerate(Metric.DESYNCS);
        }
    }

    private void changeSpeed(int atMillis, int percent) {
        SettingTable change = tables.add(Section.CHANGE);
        change.put(Settings.AT_MS, atMillis);
        change.put(Settings.SPEED_PERCENT, percent);
    }

    private void leaveLater(SettingTable player) {
        int start = player.find(Settings.START_MS).orElse(0);
        int moment = busyMoment();
        player.put(Settings.LEAVE_MS, moment >= start ? moment : start + random.between(0, 25 * tickMillis));
    }

    private int busyMoment() {
        return busyMillis + random.between(0, random.pick(0, 3, 12, 30) * tickMillis);
    }
}
