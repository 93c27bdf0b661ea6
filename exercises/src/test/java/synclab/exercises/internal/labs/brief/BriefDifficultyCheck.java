package synclab.exercises.internal.labs.brief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.exercises.internal.brief.Rule;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.scenario.Metric;

/** Measures how hard lab 15's variants are, and what a classmate's settings earn. It prints what the manual quotes. */
class BriefDifficultyCheck {
    private static final int VARIANTS = 24;
    private static final int GUESSES = 100;
    private static final int MOST_RUNS = 300;

    private static final List<ProvenBrief> BRIEFS = IntStream.range(0, VARIANTS)
            .mapToObj(number -> ProvenBrief.of(new Variant("check", "student" + number)))
            .toList();

    @Test
    void guessingRarelyMeetsABriefButAPatientSearchDoes() {
        for (Client client : Client.values()) {
            List<ClientBrief> briefs = BRIEFS.stream()
                    .map(ProvenBrief::brief)
                    .filter(brief -> brief.client() == client)
                    .toList();
            Luck luck = new Luck(1, client.name());
            List<Long> lucky = briefs.stream()
                    .map(brief -> luck.several(GUESSES, () -> anyDesign(luck)).stream()
                            .filter(brief::isMetBy)
                            .count())
                    .sorted()
                    .toList();
            List<Integer> runs = BRIEFS.stream()
                    .filter(proven -> proven.brief().client() == client)
                    .map(proven -> runsToClimb(proven.brief(), proven.witness().get(Knob.ENGINE), luck))
                    .sorted()
                    .toList();
            System.out.println(client + ": of " + GUESSES + " random designs, " + lucky + " pass; a climber needs "
                    + runs + " runs");

            assertThat(lucky).allMatch(count -> count <= GUESSES / 10);
            assertThat(runs.get(runs.size() / 2)).isBetween(5, MOST_RUNS - 1);
        }
    }

    @Test
    void aClassmatesSettingsSeldomMeetABrief() {
        IntSummaryStatistics scores = new IntSummaryStatistics();
        int met = 0;
        for (ProvenBrief mine : BRIEFS) {
            for (ProvenBrief theirs : BRIEFS) {
                if (!mine.equals(theirs)) {
                    int score = mine.brief().scoreOf(theirs.witness());
                    scores.accept(score);
                    met += score == 10 ? 1 : 0;
                }
            }
        }
        System.out.printf(
                "A classmate's settings meet %d of %d briefs, and earn %.2f on average%n",
                met, scores.getCount(), scores.getAverage());

        assertThat(met).isLessThan((int) scores.getCount() / 20);
        assertThat(scores.getAverage()).isLessThan(1.5);
    }

    private static Design anyDesign(Luck luck) {
        Design design = Design.STARTER;
        for (Knob knob : Knob.values()) {
            design = design.with(knob, luck.oneOf(knob.setting().values()));
        }
        return design;
    }

    /**
     * The runs that someone needs who has chosen the right engine and knows nothing else. From its defaults they try single
     * changes in random order, and keep the first that comes nearer to the budgets. When none does, they start again from
     * random settings.
     */
    private static int runsToClimb(ClientBrief brief, String engine, Luck luck) {
        Map<Design, Double> tried = new HashMap<>();
        ToDoubleFunction<Design> gap = design -> tried.computeIfAbsent(design, unused -> gapOf(brief, design));
        Design design = Design.on(engine);
        while (gap.applyAsDouble(design) > 0 && tried.size() < MOST_RUNS) {
            double here = gap.applyAsDouble(design);
            design = luck.shuffled(design.singleChanges()).stream()
                    .filter(other -> other.get(Knob.ENGINE).equals(engine) && gap.applyAsDouble(other) < here)
                    .findFirst()
                    .orElseGet(() -> anyDesign(luck).with(Knob.ENGINE, engine));
        }
        return Math.min(MOST_RUNS, tried.size());
    }

    /** 0 for a design that meets the brief. Each figure adds the logarithm of how many times its budget it is. */
    private static double gapOf(ClientBrief brief, Design design) {
        Optional<Result> run = brief.game()
                .playedOn(design)
                .map(Simulation::run)
                .filter(result -> Rule.outOfSync(result, "", "").isEmpty());
        return run.map(result -> Math.max(0, 90 - result.metric(Metric.GAME_SPEED_PERCENT)) / 10.0
                        + brief.limits().entrySet().stream()
                                .mapToDouble(limit -> Math.max(
                                        0,
                                        Math.log((result.metric(limit.getKey().metric()) + 1.0)
                                                / (limit.getValue() + 1))))
                                .sum())
                .orElse(Double.MAX_VALUE);
    }
}
