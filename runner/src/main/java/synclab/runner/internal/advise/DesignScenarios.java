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
import synclab.runner.advise.Design;
import synclab.runner.advise.Needs;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** Writes a design as a scenario of the game that the needs describe, tuned as its builder would tune it. */
public record DesignScenarios(Needs needs, Design design) {
    private static final int MATCH_MS = 10_000;

    /** The spectator's run goes on for this long after it joins. It can still catch up once the game is over. */
    private static final int AFTER_JOIN_MS = 1000;

    /** Rollback games keep a little delay, which makes wrong guesses shorter. */
    private static final int ROLLBACK_DELAY_TICKS = 2;

    /** Three snapshots' worth hides two losses in a row. */
    private static final int INTERPOLATION_TICKS = 3;

    /** The links have no cap, so that a run shows what the design would need. */
    public Scenario match() {
        return scenario(MATCH_MS, "");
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
        int joinsMillis = 1000 * spectatorJoinsSeconds();
        return needs.get(SPECTATE_MS) == 0
                ? Optional.empty()
                : Optional.of(scenario(
                        joinsMillis + AFTER_JOIN_MS, "[[player]]\nrole = \"spectator\"\nstart_ms = " + joinsMillis));
    }

    private Scenario scenario(int millis, String spectator) {
        String toml = String.join(
                "\n",
                "# " + needs.get(PLAYERS) + " players and " + needs.get(UNITS) + " units under " + design.english()
                        + ".",
                "name = \"" + design.key().replace('_', '-') + "\"",
                "engine = \"" + design.engine().key() + "\"",
                "ticks = " + millis / needs.get(TICK_MS),
                "tick_ms = " + needs.get(TICK_MS),
                "bots = " + (needs.get(PLAYERS) - 1),
                "[world]",
                "size = " + needs.get(MAP_CELLS),
                "units = " + needs.get(UNITS),
                "[network]",
                "latency_ms = " + needs.get(LATENCY_MS),
                "jitter_ms = " + needs.get(JITTER_MS),
                "loss_percent = " + needs.exactly(LOSS_PERCENT),
                design.engine().hasPeers() ? peers() : server(),
                "[[player]]\nbot = \"wander\"",
                spectator);
        return Scenarios.parse(design.key(), toml, List.of());
    }

    /** Lockstep's delay covers an input's journey, and one lost packet too if the target has room for that. */
    private String peers() {
        int journey = (Technique.MESH.isUsedBy(design) ? 1 : 2) * ticksOneWay();
        int allowed = needs.get(TARGET_MS) / needs.get(TICK_MS);
        int spare = needs.exactly(LOSS_PERCENT).signum() > 0 && journey < allowed ? 1 : 0;
        int delay = design.engine() == Engine.LOCKSTEP
                ? journey + spare
                : Math.min(ROLLBACK_DELAY_TICKS, Math.min(journey, allowed));
        return "[lockstep]\ninput_delay = " + delay + "\ntopology = \""
                + (Technique.MESH.isUsedBy(design) ? "mesh" : "relay") + "\"";
    }

    private String server() {
        return String.join(
                "\n",
                "[statesync]",
                "prediction = " + Technique.PREDICTION.isUsedBy(design),
                "interpolation_ms = " + INTERPOLATION_TICKS * needs.get(TICK_MS),
                "delta = true",
                "interest_radius = " + (Technique.AREA_OF_INTEREST.isUsedBy(design) ? needs.get(VIEW_CELLS) : 0));
    }

    /** The slowest packet's time, rounded up. A packet is never seen in the tick that sent it. */
    private int ticksOneWay() {
        return Math.max(1, (needs.get(LATENCY_MS) + needs.get(JITTER_MS) - 1) / needs.get(TICK_MS) + 1);
    }
}
