package synclab.exercises.internal.labs.brief;

import java.util.List;
import java.util.Optional;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/**
 * The part of a brief's scenario that is the client's: the game, its players and their network.
 *
 * @param tripTicks the mean trip from one player to another, which crosses two access links, rounded up
 */
record Game(String toml, long seed, int tripTicks) {
    /** The scenario's name, by which a renamed file is known. */
    static final String NAME = "lab15-brief";

    /** {@code rules} is TOML that may open with keys for the top of the file. */
    static Game draw(Luck luck, int ticks, int tickHz, int players, String rules, int latencyMillis) {
        int seed = luck.between(1, 9999);
        String toml = String.join(
                "\n",
                "seed = " + seed,
                "ticks = " + ticks,
                "tick_hz = " + tickHz,
                "bots = " + players,
                "bots_play = \"roam\"",
                (rules.startsWith("[") ? "\n" : "") + rules,
                "",
                "[network]",
                "model = \"access\"",
                "latency_ms = " + latencyMillis,
                "jitter_ms = " + luck.between(10, 30),
                "loss_percent = " + luck.between(1, 4));
        return new Game(toml, seed, (2 * latencyMillis * tickHz + 999) / 1000);
    }

    /** A scenario file in which this game is played on that design. */
    String fileWith(Design design) {
        return String.join(
                "\n",
                "# Lab 15. The brief is in README.md, beside this file.",
                "format = 1",
                "name = \"" + NAME + "\"",
                "",
                "# Yours to choose.",
                design.linesOf(""),
                "",
                "# The client's. Leave this part as it is.",
                toml,
                "",
                "# Yours, for lockstep and rollback.",
                "[lockstep]",
                design.linesOf("lockstep"),
                "",
                "# Yours, for state sync.",
                "[statesync]",
                design.linesOf("statesync"),
                "");
    }

    /** Empty if SyncLab refuses the design for this game, as it does to predict a world whose units move. */
    Optional<Scenario> playedOn(Design design) {
        try {
            return Optional.of(Scenarios.parse(NAME, fileWith(design), List.of()));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }
}
