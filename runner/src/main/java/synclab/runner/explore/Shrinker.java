package synclab.runner.explore;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.text.WordUtils;
import synclab.runner.Check;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.hunt.Fairness;
import synclab.runner.internal.hunt.ShrinkSteps;
import synclab.runner.internal.settings.ScenarioTables;
import synclab.runner.internal.settings.Section;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/**
 * Takes a failing scenario apart for as long as it fails the same check. It ends where no one step of
 * {@link ShrinkSteps} still fails, which is small but need not be the smallest there is.
 */
public final class Shrinker {
    /** Shrinking stops after this long, because each run in which a student's class loops for ever takes seconds. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /**
     * A simpler scenario sends other packets and so loses other ones. If that hides the failure, these seeds may show
     * it again.
     */
    private static final List<Long> SPARE_SEEDS = List.of(1L, 2L, 3L);

    private final Judge judge;
    private final List<Assignment> pins;
    private final String checkName;
    private final Predicate<Scenario> isFair;
    private final long startNanos = System.nanoTime();
    private final Set<String> tried = new HashSet<>();
    private ScenarioTables tables;
    private Judge.Verdict verdict;

    /**
     * The smallest failing scenario that was found.
     *
     * @param runs how many candidates were run
     * @param complete false if time ran out
     */
    public record Shrunk(Scenario scenario, Check failure, int runs, boolean complete) {
        /** A scenario file that opens by saying how it fails. */
        public String toToml() {
            String comment = "Fails " + failure.name() + ": " + failure.detail().replaceAll("\\p{Cc}", " ");
            return "# " + WordUtils.wrap(comment, 100, "\n# ", false) + "\n" + scenario.toToml();
        }
    }

    private Shrinker(Judge judge, Judge.Verdict failed, List<Assignment> pins) {
        Check failure = failed.failure().orElseThrow();
        Predicate<Scenario> fairness = Judge.needsSettledRun(failure) ? Fairness::mustFinish : Fairness::isUnforged;
        this.judge = judge;
        this.pins = pins;
        this.checkName = failure.name();
        this.isFair = fairness.test(failed.scenario()) ? fairness : scenario -> true;
        this.tables = ScenarioTables.of(failed.scenario());
        this.verdict = failed;
    }

    /** The pins are kept. Interrupt the thread to cancel. */
    public static Shrunk shrink(Judge judge, Judge.Verdict failed, List<Assignment> pins) {
        // The failing scenario already lists the bots that a pin added, so applying that pin again would double them.
        // It has the pinned game too, whose settings would be lost by naming it again.
        Shrinker shrinker = new Shrinker(
                judge,
                failed,
                pins.stream()
                        .filter(pin -> !List.of("bots", Games.setting().key()).contains(Words.fold(pin.path())))
                        .toList());
        boolean smaller = true;
        while (smaller) {
            smaller = shrinker.tryEveryStep(List.of()) || shrinker.tryEveryStep(SPARE_SEEDS);
        }
        int runs = shrinker.tried.size();
        // Last, see whether it also fails with the default seed, which saves a line.
        shrinker.tried.clear();
        shrinker.takeIfItFails(
                shrinker.tables.edited(copy -> copy.table(Section.TOP).remove(Settings.SEED)));
        return new Shrunk(
                shrinker.verdict.scenario(), shrinker.verdict.failure().orElseThrow(), runs + 1, shrinker.hasTime());
    }

    /** Returns whether the scenario got simpler. */
    private boolean tryEveryStep(List<Long> spareSeeds) {
        boolean smaller = false;
        for (Function<ScenarioTables, List<ScenarioTables>> step : ShrinkSteps.ALL) {
            List<ScenarioTables> candidates = step.apply(tables);
            for (int index = 0; index < candidates.size() && hasTime(); ) {
                ScenarioTables candidate = candidates.get(index);
                if (takeIfItFails(candidate)
                        || spareSeeds.stream()
                                .anyMatch(seed ->
                                        takeIfItFails(candidate.edited(copy -> copy.put(Settings.SEED, seed))))) {
                    smaller = true;
                    candidates = step.apply(tables);
                } else {
                    index++;
                }
            }
        }
        return smaller;
    }

    private boolean takeIfItFails(ScenarioTables candidate) {
        Scenario scenario;
        try {
            scenario = candidate.toScenario(pins);
        } catch (BadInput invalid) {
            return false;
        }
        if (!isFair.test(scenario) || !tried.add(scenario.toToml())) {
            return false;
        }
        Judge.Verdict next = judge.judge(scenario);
        boolean fails =
                next.failure().filter(check -> check.name().equals(checkName)).isPresent();
        if (fails) {
            tables = candidate;
            verdict = next;
        }
        return fails;
    }

    private boolean hasTime() {
        return System.nanoTime() - startNanos < PATIENCE.toNanos();
    }
}
