package synclab.runner.internal.advise;

import static synclab.runner.advise.Quantity.JITTER_MS;
import static synclab.runner.advise.Quantity.LATENCY_MS;
import static synclab.runner.advise.Quantity.LOSS_PERCENT;
import static synclab.runner.advise.Quantity.MAP_CELLS;
import static synclab.runner.advise.Quantity.PLAYERS;
import static synclab.runner.advise.Quantity.SPECTATE_MS;
import static synclab.runner.advise.Quantity.SPECTATOR_JOINS_S;
import static synclab.runner.advise.Quantity.TARGET_MS;
import static synclab.runner.advise.Quantity.TICK_MS;
import static synclab.runner.advise.Quantity.UNITS;
import static synclab.runner.advise.Quantity.VIEW_CELLS;

import java.util.List;
import java.util.Optional;
import synclab.core.Cheat;
import synclab.lockstep.Topology;
import synclab.runner.advise.Design;
import synclab.runner.advise.Needs;
import synclab.runner.scenario.Bot;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Role;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** The scenarios that measure one design: the game that the needs describe, with settings tuned to its network. */
public record DesignScenarios(Needs needs, Design design) {
    private static final int MATCH_MS = 10_000;
    private static final int SPECTATOR_SEAT = 2;

    /** The spectator's run goes on for this long after it joins. It can still catch up once the game is over. */
    private static final int AFTER_JOIN_MS = 1000;

    /** Rollback games keep a little delay, which makes wrong guesses shorter. */
    private static final int ROLLBACK_DELAY_TICKS = 2;

    /** Drawing three snapshots behind hides the loss of two in a row. */
    private static final int INTERPOLATION_TICKS = 3;

    /** The links have no bandwidth cap, so that a run shows what the design would need. */
    public Scenario match() {
        Scenario game = describedBots()
                .with(Settings.NAME, design.key().replace('_', '-'))
                .with(Settings.ENGINE, design.engine())
                .with(Settings.TICKS, MATCH_MS / needs.get(TICK_MS))
                .with(Settings.TICK_MS, needs.get(TICK_MS))
                .with(Settings.SIZE, needs.get(MAP_CELLS))
                .with(Settings.UNITS, needs.get(UNITS))
                .with(Settings.LATENCY_MS, needs.get(LATENCY_MS))
                .with(Settings.JITTER_MS, needs.get(JITTER_MS))
                .with(Settings.LOSS_PERCENT, 100 * needs.get(LOSS_PERCENT) + needs.lossHundredths());
        return design.engine().hasPeers() ? tunedForPeers(game) : tunedForAServer(game);
    }

    /** The match as it is measured. Player 1's map hack only reads, so it changes nothing but the metric that it gives. */
    public Scenario matchWithMapHack() {
        return match().withPlayer(1, Settings.CHEAT, Optional.of(Cheat.MAPHACK));
    }

    /** A server sends one snapshot however old the match is, so there is no need to play all of it first. */
    public int spectatorJoinsSeconds() {
        return design.engine().hasPeers() ? needs.get(SPECTATOR_JOINS_S) : 1;
    }

    /** Empty if no spectators are needed. */
    public Optional<Scenario> withLateSpectator() {
        if (needs.get(SPECTATE_MS) == 0) {
            return Optional.empty();
        }
        int joinsMillis = 1000 * spectatorJoinsSeconds();
        int seats = needs.get(PLAYERS) + 1;
        return Optional.of(match().with(Settings.TICKS, (joinsMillis + AFTER_JOIN_MS) / needs.get(TICK_MS))
                .withPlayerCount(seats)
                .withPlayer(seats, Settings.BOT, Optional.of(Bot.WANDER))
                .withPlayer(SPECTATOR_SEAT, Settings.BOT, Optional.empty())
                .withPlayer(SPECTATOR_SEAT, Settings.ROLE, Optional.of(Role.SPECTATOR))
                .withPlayer(SPECTATOR_SEAT, Settings.START_MS, Optional.of(joinsMillis)));
    }

    /**
     * Only a scenario's text can give it a description, or a number of bots in place of a table for each. Both keep
     * the file that {@code advise --out} saves easy to read.
     */
    private Scenario describedBots() {
        String toml = "# " + needs.get(PLAYERS) + " players and " + needs.get(UNITS) + " units under "
                + design.english() + ".\nbots = " + (needs.get(PLAYERS) - 1) + "\n[[player]]\nbot = 'wander'";
        return Scenarios.parse(design.key(), toml, List.of());
    }

    /** Lockstep's delay covers an input's journey, and one lost packet too if the target has room for that. */
    private Scenario tunedForPeers(Scenario game) {
        boolean mesh = Technique.MESH.isUsedBy(design);
        int journey = (mesh ? 1 : 2) * ticksOneWay();
        int allowed = needs.get(TARGET_MS) / needs.get(TICK_MS);
        int spare = needs.exactly(LOSS_PERCENT).signum() > 0 && journey < allowed ? 1 : 0;
        int delay = design.engine() == Engine.LOCKSTEP
                ? journey + spare
                : Math.min(ROLLBACK_DELAY_TICKS, Math.min(journey, allowed));
        return game.with(Settings.INPUT_DELAY, delay).with(Settings.TOPOLOGY, mesh ? Topology.MESH : Topology.RELAY);
    }

    private Scenario tunedForAServer(Scenario game) {
        return game.with(Settings.PREDICTION, Technique.PREDICTION.isUsedBy(design))
                .with(Settings.INTERPOLATION_MS, INTERPOLATION_TICKS * needs.get(TICK_MS))
                .with(Settings.DELTA, true)
                .with(
                        Settings.INTEREST_RADIUS,
                        Technique.AREA_OF_INTEREST.isUsedBy(design) ? needs.get(VIEW_CELLS) : 0);
    }

    /** The slowest packet's time, rounded up. A packet is never seen in the tick that sent it. */
    private int ticksOneWay() {
        return Math.max(1, (needs.get(LATENCY_MS) + needs.get(JITTER_MS) - 1) / needs.get(TICK_MS) + 1);
    }
}
