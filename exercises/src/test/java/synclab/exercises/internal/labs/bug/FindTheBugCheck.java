package synclab.exercises.internal.labs.bug;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import synclab.exercises.child.Source;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.labs.Mark;

/** Prints the figures that the instructor's guide quotes for lab 13. */
class FindTheBugCheck {
    private static final int STUDENTS = 60;
    private static final int RANDOM_SCENARIOS = 200;

    private final List<FindTheBugLab> labs = IntStream.range(0, STUDENTS)
            .mapToObj(number -> FindTheBugLabTest.labOf("s" + number))
            .toList();

    @Test
    void everySessionShowsItsFaultLate() {
        assertThat(labs)
                .allSatisfy(lab -> assertThat(requireNonNull(lab.audits().get("session"))
                                .get()
                                .ok())
                        .isTrue());
        System.out.println("kinds: "
                + labs.stream().collect(groupingBy(lab -> lab.bugCase().fault().kind(), TreeMap::new, counting())));
        System.out.println("first frame that differs: "
                + labs.stream().mapToInt(lab -> lab.bugCase().sessionFrame()).summaryStatistics());
        System.out.println("presses in the first solution: "
                + labs.stream()
                        .mapToLong(lab -> Experiment.run(
                                        lab.scenarioOf(lab.answer("solution"), List.of()),
                                        lab.bugCase().fault())
                                .presses())
                        .summaryStatistics());
    }

    @Test
    void aClassmatesAnswerSeldomEarnsAnything() {
        int earning = 0;
        for (FindTheBugLab author : labs) {
            List<Source> answer = author.answer("solution");
            for (FindTheBugLab copier : labs) {
                if (!copier.equals(author) && earns(copier, answer)) {
                    earning++;
                }
            }
        }
        int pairs = STUDENTS * (STUDENTS - 1);
        System.out.println("copies that earn anything: " + earning + " of " + pairs);
        assertThat(earning).isLessThan(pairs / 100);
    }

    /** Meeting the trigger is needed for a desync and is not always enough, so this is an upper bound. */
    @Test
    void randomPlayWithinTheLimitsSeldomMeetsTheTrigger() {
        Luck luck = new Luck(1, "random play");
        IntSummaryStatistics met = labs.stream()
                .map(FindTheBugLab::bugCase)
                .mapToInt(own ->
                        Collections.frequency(luck.several(RANDOM_SCENARIOS, () -> meetsTrigger(own, luck)), true))
                .summaryStatistics();
        System.out.println(
                "of " + RANDOM_SCENARIOS + " random scenarios for each variant, those that meet its trigger: " + met);
        assertThat(met.getAverage()).isLessThan(RANDOM_SCENARIOS / 50.0);
    }

    /** The copier is taken to have put in their own game's size and speed, without which the rules refuse a copy. */
    private static boolean earns(FindTheBugLab copier, List<Source> answer) {
        GameSetup game = copier.bugCase().game();
        List<Source> adapted = answer.stream()
                .map(file -> new Source(
                        file.name(),
                        file.text()
                                .replaceFirst(
                                        "size = \\d+\nspeed = \\d+",
                                        "size = " + game.size() + "\nspeed = " + game.speed())))
                .toList();
        return new BugMarking(copier.bugCase(), adapted).marks().stream().anyMatch(Mark::passed);
    }

    private static boolean meetsTrigger(BugCase own, Luck luck) {
        int ticks = ScenarioLimits.MOST_TICKS;
        List<Route> routes = luck.several(
                ScenarioLimits.MOST_PLAYERS, () -> Route.random(luck, own.game().size(), ticks));
        return new Playthrough(own.game().rules(), routes, ticks)
                        .firstMoment(own.fault().trigger())
                > 0;
    }
}
