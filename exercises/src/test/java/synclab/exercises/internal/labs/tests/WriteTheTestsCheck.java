package synclab.exercises.internal.labs.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** Measures lab 14, and prints what it finds. It takes minutes, so ".ci/full lab14" runs it. */
class WriteTheTestsCheck {
    private static final int CLASS_SIZE = 20;
    private static final String OWN_PART = "# The rest is yours.\n";

    /** The tick's length and the speed only scale a test, so one game is tried with each limit and setting. */
    @Test
    void everyPromiseThatCanBeDrawnHasBothSolutions() {
        Map<String, Target> distinct = new TreeMap<>();
        students(5000).flatMap(List::stream).forEach(target -> distinct.putIfAbsent(shapeOf(target), target));
        for (Target target : distinct.values()) {
            for (String answer : Labs.SOLUTIONS) {
                assertThat(verdictOn(TestAnswers.of(answer, target), target))
                        .as("%s of %s", answer, target)
                        .isEqualTo(Verdict.CAUGHT);
            }
        }
        System.out.println("Both solutions catch each of " + distinct.size() + " promises");
    }

    @Test
    void aClassmatesTestsEarnLittle() {
        List<List<Target>> students = students(CLASS_SIZE).toList();
        IntSummaryStatistics copied = new IntSummaryStatistics();
        IntSummaryStatistics adapted = new IntSummaryStatistics();
        for (List<Target> own : students) {
            SuiteMarker marker = new SuiteMarker(own);
            for (List<Target> other : students) {
                if (!other.equals(own)) {
                    copied.accept(points(marker, index -> TestAnswers.aimed(other.get(index), false, 0)));
                    adapted.accept(points(marker, index -> {
                        String theirs = TestAnswers.aimed(other.get(index), false, 0);
                        return own.get(index).test(150, ownPartOf(theirs));
                    }));
                }
            }
        }
        System.out.println("A classmate's tests, as they are: " + copied);
        System.out.println("A classmate's tests, under one's own settings: " + adapted);
        assertThat(copied.getAverage()).isLessThan(0.1);
        assertThat(adapted.getAverage()).isLessThan(1);
    }

    /** Two proxies for difficulty: how much a student must write, and how often the fault shows only in a metric. */
    @Test
    void variantsAreOfLikeDifficulty() {
        IntSummaryStatistics lines = new IntSummaryStatistics();
        IntSummaryStatistics expectations = new IntSummaryStatistics();
        students(60).forEach(own -> {
            lines.accept(own.stream().mapToInt(WriteTheTestsCheck::linesToWrite).sum());
            expectations.accept((int)
                    own.stream().filter(WriteTheTestsCheck::needsAnExpectation).count());
        });

        System.out.println("Lines that a solution adds to the starters, or changes: " + lines);
        System.out.println("Promises, of five, whose solution needs its expectation: " + expectations);
        assertThat(lines.getMax()).isLessThan(2 * lines.getMin());
        assertThat(expectations.getMax() - expectations.getMin()).isLessThanOrEqualTo(2);
    }

    @Test
    void builtInScenariosSeldomStopAtALimit() {
        measure(
                "built-in",
                Scenarios.builtInNames().stream().map(Scenarios::builtIn).toList());
    }

    @Test
    void theHuntsScenariosSeldomStopAtALimit() {
        ScenarioSeries series = ScenarioSeries.forReplacedParts(1, List.of(), List.of());
        measure(
                "random",
                IntStream.rangeClosed(1, 200).mapToObj(series::scenario).toList());
    }

    /**
     * Puts each scenario's players and links under a student's settings. One that reaches the limit unnoticed is
     * counted too, since expectations pinned from the right engine might notice.
     */
    private static void measure(String kind, List<Scenario> scenarios) {
        List<List<Target>> students = students(CLASS_SIZE).toList();
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        for (int index = 0; index < scenarios.size(); index++) {
            for (Target target : students.get(index % CLASS_SIZE)) {
                counts.merge(
                        verdictOn(target.test(150, playersAndLinksOf(scenarios.get(index))), target), 1, Integer::sum);
            }
        }
        int tried =
                counts.values().stream().mapToInt(Integer::intValue).sum() - counts.getOrDefault(Verdict.UNREADABLE, 0);
        int atLimit = counts.getOrDefault(Verdict.CAUGHT, 0) + counts.getOrDefault(Verdict.NOT_NOTICED, 0);
        System.out.println("Of " + tried + " " + kind + " tests, " + atLimit + " stop at the limit: " + counts);
        assertThat(tried).isGreaterThan(200);
        assertThat(atLimit).isLessThan(tried / 25);
    }

    private static int linesToWrite(Target target) {
        List<String> written = new ArrayList<>(ownPartOf(TestAnswers.aimed(target, false, 0))
                .lines()
                .filter(line -> !line.isBlank())
                .toList());
        ownPartOf(target.starter()).lines().forEach(written::remove);
        return written.size();
    }

    private static boolean needsAnExpectation(Target target) {
        String solution = TestAnswers.aimed(target, false, 0);
        return verdictOn(solution.substring(0, solution.indexOf("[expect]")), target) != Verdict.CAUGHT;
    }

    private static String ownPartOf(String test) {
        return test.substring(test.indexOf(OWN_PART) + OWN_PART.length());
    }

    private static String playersAndLinksOf(Scenario scenario) {
        StringBuilder kept = new StringBuilder();
        String table = "";
        for (String line : scenario.withPlayerCount(scenario.players().size())
                .toToml()
                .lines()
                .toList()) {
            table = line.startsWith("[") ? line : table;
            boolean link = table.startsWith("[network")
                    && (line.equals(table) || Settings.LINK.stream().anyMatch(key -> line.startsWith(key.key() + " ")));
            if (link || table.matches("\\[+(player|change).*")) {
                kept.append(line).append('\n');
            }
        }
        return kept.toString();
    }

    private static Verdict verdictOn(String text, Target target) {
        try {
            Scenario test = Scenarios.parse("test", text, List.of());
            return TestRules.excess(test).isPresent()
                    ? Verdict.UNREADABLE
                    : new TestRuns(target).judge(test).verdict();
        } catch (BadInput e) {
            return Verdict.UNREADABLE;
        }
    }

    private static int points(SuiteMarker marker, IntFunction<String> text) {
        List<Source> files = Stream.of(Area.values())
                .map(area -> new Source(area.fileName(), text.apply(area.number() - 1)))
                .toList();
        return marker.mark(files).stream().mapToInt(Mark::score).sum();
    }

    private static String shapeOf(Target target) {
        return target.promise().toString().replace(target.game().toString(), "");
    }

    private static Stream<List<Target>> students(int count) {
        return IntStream.range(0, count).mapToObj(number -> Target.allOf(new Variant("", "s" + number)));
    }
}
