package synclab.exercises.internal.labs.design;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.internal.brief.Brief;
import synclab.exercises.internal.brief.DesignRuns;
import synclab.exercises.internal.brief.FreeSetting;
import synclab.exercises.internal.brief.Freedom;
import synclab.exercises.internal.brief.Goal;
import synclab.exercises.internal.brief.Rule;
import synclab.exercises.labs.Failure;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * The rules that a design must keep. It may change only the starter's engine and its two engine tables, and those
 * within limits.
 */
record DesignBrief(Scenario starter) {
    private static final List<Long> SEEDS = List.of(1L, 2L, 3L);
    private static final int LEAST_VIEW_CELLS = 8;
    private static final int LARGEST_ERROR = 100;
    private static final String RULE_3 = "Rule 3: no budget counts until the game works.";

    Brief withGoals(List<Goal> goals) {
        List<Rule> rules =
                List.of(design -> breachBy(design.scenario()), Rule.inSync(RULE_3), DesignBrief::outOfSyncHalfWay);
        return new Brief(freedom(), rules, goals, SEEDS);
    }

    Optional<Failure> breachBy(Scenario design) {
        return freedom().breachBy(design).or(() -> limitBrokenBy(design));
    }

    private Freedom freedom() {
        return new Freedom(
                starter,
                Stream.of("engine", "lockstep", "statesync")
                        .map(FreeSetting::any)
                        .toList(),
                "The game, the players and the network are the client's. Change only engine, [lockstep] and [statesync].");
    }

    private static Optional<Failure> limitBrokenBy(Scenario design) {
        int radius = design.get(Settings.INTEREST_RADIUS);
        if (radius > 0 && radius < LEAST_VIEW_CELLS) {
            return breach(
                    "players to see at least " + LEAST_VIEW_CELLS + " cells",
                    "interest_radius = " + radius,
                    "Rule 1 sets the smallest area of interest.");
        }
        return Stream.of(Settings.QUANTUM, Settings.THRESHOLD)
                .filter(setting -> design.get(setting) > LARGEST_ERROR)
                .findFirst()
                .flatMap(setting -> breach(
                        "positions to within " + LARGEST_ERROR,
                        setting.key() + " = " + design.get(setting),
                        "Rule 2 sets the largest error that may be left on screen."));
    }

    /** Every player's route ends where it began, so a client's errors cancel out by the end. Half way they are largest. */
    private static Optional<Failure> outOfSyncHalfWay(DesignRuns design) {
        Scenario whole = design.scenario();
        Result half = Simulation.run(
                whole.with(Settings.TICKS, whole.get(Settings.TICKS) / 2).with(Settings.SEED, SEEDS.get(0)));
        return Rule.outOfSync(half, "a game that is stopped half way and ends", RULE_3)
                .map(failure -> design.atEndOf(half, failure));
    }

    private static Optional<Failure> breach(String expected, String actual, String rule) {
        return Optional.of(Failure.of(Freedom.CHANGES_BRIEF, expected, actual, rule));
    }
}
