package synclab.runner.explore;

import java.util.StringJoiner;
import synclab.core.Cheat;
import synclab.lockstep.Topology;
import synclab.lockstep.faults.Fault;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.ServerTopology;
import synclab.runner.scenario.Settings;
import synclab.statesync.Authority;
import synclab.statesync.Reconciliation;

/** Draws what is played and how: the engine, its techniques, the world and the players. Any may meet any other. */
final class RandomGame {
    static final int MOST_OUTSIDE_A_CROWD = 5;

    /** A mesh's traffic grows with the square of its size, so a crowd is rare and plays a few long ticks. */
    private static final int CROWD_ONE_IN = 3000;

    private final Dice dice;
    private final Sketch sketch = new Sketch();
    private final boolean crowd;
    private final int tickMillis;
    private final int ticks;

    private RandomGame(Dice dice) {
        this.dice = dice;
        this.crowd = dice.oneIn(CROWD_ONE_IN);
        this.tickMillis = crowd ? 200 : rarely(dice.pick(10, 16, 33, 50, 50, 100), 2, 7, 400, 1000);
        this.ticks = crowd || dice.oneIn(10) ? dice.between(1, 6) : dice.between(6, dice.oneIn(8) ? 70 : 20);
    }

    static Sketch draw(Dice dice, Engine engine) {
        RandomGame game = new RandomGame(dice);
        game.sketch.put(Settings.ENGINE, engine);
        game.sketch.put(Settings.TICKS, game.ticks);
        game.sketch.put(Settings.TICK_MS, game.tickMillis);
        if (engine == Engine.ECHO) {
            game.addMachine(game.sketch.add(Sketch.PLAYER));
            return game.sketch;
        }
        game.addWorld();
        game.addPlayers();
        if (engine.hasPeers()) {
            game.addPeers(engine);
        } else {
            game.addServer();
        }
        return game.sketch;
    }

    /** A given game, with other inputs. Its expectations were about its own inputs and network, so they go. */
    static Sketch like(Dice dice, Scenario base) {
        Sketch sketch = Sketch.of(base);
        sketch.tables.removeIf(table -> table.name().startsWith(Sketch.EXPECT));
        int ticks = Math.min(base.get(Settings.TICKS), dice.between(10, 150));
        sketch.put(Settings.TICKS, ticks);
        for (Sketch.Table player : sketch.all(Sketch.PLAYER)) {
            if (player.values().containsKey(Settings.INPUTS.key()) && dice.oneIn(2)) {
                player.put(Settings.INPUTS, script(dice, ticks));
            }
        }
        return sketch;
    }

    private void addWorld() {
        sketch.put(Settings.SIZE, crowd ? 16 : rarely(dice.between(3, 12), 2, 256));
        sketch.put(Settings.SPEED, rarely(dice.between(50, 900), 0, 1, 255_000));
        sketch.put(Settings.COLLISIONS, dice.oneIn(2));
        sketch.put(Settings.COINS, rarely(dice.between(0, 8), 200));
        // Some hundreds of units make a snapshot of several packets.
        sketch.put(Settings.UNITS, !crowd && dice.oneIn(200) ? 300 : dice.pick(0, 0, 0, 2, 10));
        sketch.put(Settings.UNITS_MOVING_PERCENT, dice.pick(0, 30, 100));
    }

    private void addPlayers() {
        int players = crowd
                ? dice.pick(9, 20, 33, 64)
                : dice.pick(1, 2, 2, 2, 2, 2, 3, 3, 3, dice.between(4, MOST_OUTSIDE_A_CROWD));
        for (int number = 1; number <= players; number++) {
            Sketch.Table player = sketch.add(Sketch.PLAYER);
            if (dice.oneIn(3)) {
                player.put(Settings.BOT, dice.pick(Bot.values()));
            } else {
                player.put(Settings.INPUTS, script(dice, ticks));
            }
            int startMillis = addMachine(player);
            if (dice.oneIn(6)) {
                player.put(Settings.LEAVE_MS, startMillis + anyMoment());
            }
            if (dice.oneIn(10)) {
                player.put(Settings.CHEAT, dice.pick(Cheat.values()));
            }
        }
        for (int spectators = dice.oneIn(4) ? dice.pick(1, 1, 2) : 0; spectators > 0 && !crowd; spectators--) {
            Sketch.Table spectator = sketch.add(Sketch.PLAYER);
            spectator.put(Settings.ROLE, Role.SPECTATOR);
            addMachine(spectator);
        }
    }

    /** Gives the moment at which the machine starts. */
    private int addMachine(Sketch.Table player) {
        int startMillis = dice.oneIn(4) ? anyMoment() : 0;
        player.put(Settings.START_MS, startMillis);
        player.put(Settings.CLOCK_PERCENT, rarely(dice.oneIn(6) ? dice.between(40, 250) : 100, 10, 1000));
        return startMillis;
    }

    /** Some games break determinism on purpose. They expect a desync, and are there to test its diagnosis. */
    private void addPeers(Engine engine) {
        sketch.put(Settings.INPUT_DELAY, dice.oneIn(4) ? "auto" : rarely(dice.between(0, 6), 40, 130));
        sketch.put(Settings.TOPOLOGY, dice.pick(Topology.values()));
        if (engine == Engine.ROLLBACK) {
            sketch.put(Settings.MAX_PREDICTION, rarely(dice.pick(0, 1, 3, 8, 8, 30), 128));
            sketch.put(Settings.TIME_SYNC, !dice.oneIn(4));
            sketch.put(Settings.SELF_TEST, dice.oneIn(4));
        }
        boolean broken = dice.oneIn(10);
        if (broken && dice.oneIn(4)) {
            sketch.put(Settings.SPEED_PERCENT, dice.between(50, 150));
        } else if (broken) {
            sketch.put(Settings.FAULT, dice.pick(Fault.values()));
        }
        if (broken
                || sketch.all(Sketch.PLAYER).stream()
                        .anyMatch(player -> player.values().containsValue(Cheat.TELEPORT.toString()))) {
            sketch.tolerate(Metric.DESYNCS);
        }
    }

    /** A server must repair a speed mismatch, so here that is fair. */
    private void addServer() {
        sketch.put(Settings.SPEED_PERCENT, rarely(dice.oneIn(6) ? dice.between(50, 150) : 100, 0, 1000));
        sketch.put(Settings.PREDICTION, !dice.oneIn(5));
        sketch.put(Settings.RECONCILIATION, dice.oneIn(3) ? Reconciliation.SNAP : Reconciliation.REPLAY);
        sketch.put(Settings.THRESHOLD, rarely(dice.pick(0, 10, 300), 255_000));
        sketch.put(Settings.SNAPSHOT_EVERY, rarely(dice.pick(1, 1, 2, 5), 20));
        sketch.put(Settings.SMOOTHING_PERCENT, dice.pick(0, 1, 30, 100));
        sketch.put(Settings.INTERPOLATION_MS, rarely(dice.pick(0, dice.between(1, 6 * tickMillis)), 2000));
        sketch.put(Settings.EXTRAPOLATION_MS, rarely(dice.pick(0, dice.between(1, 6 * tickMillis)), 2000));
        sketch.put(Settings.INPUT_BUFFER, rarely(dice.pick(0, 0, 1, 5), 20));
        sketch.put(Settings.LAG_COMPENSATION, dice.oneIn(2));
        sketch.put(Settings.MAX_REWIND_MS, dice.pick(tickMillis, 250, 15_000));
        sketch.put(Settings.DELTA, dice.oneIn(2));
        sketch.put(Settings.QUANTUM, rarely(dice.pick(1, 1, 7, 1000), 10_000));
        sketch.put(Settings.INTEREST_RADIUS, rarely(dice.pick(0, 0, 1, 4), 256));
        sketch.put(Settings.AUTHORITY, dice.oneIn(5) ? Authority.CLIENT : Authority.SERVER);
        sketch.put(Settings.SERVER_TOPOLOGY, dice.pick(ServerTopology.values()));
    }

    /** Faults gather at the ends of a range, but those runs are long, so most have the usual value. */
    private int rarely(int usual, Integer... extremes) {
        return dice.oneIn(40) ? dice.pick(extremes) : usual;
    }

    /** Mostly during the game, and sometimes just after it. */
    private int anyMoment() {
        return dice.between(0, (ticks + 5) * tickMillis);
    }

    private static String script(Dice dice, int ticks) {
        StringJoiner script = new StringJoiner(" ");
        for (int left = ticks; left > 0; ) {
            int count = Math.min(left, dice.between(1, 6));
            script.add(dice.pick("S", "U", "U", "D", "D", "L", "L", "R", "R", "F") + (count > 1 ? "*" + count : ""));
            left -= count;
        }
        return script.toString();
    }
}
