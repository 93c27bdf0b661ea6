package synclab.exercises.internal.labs.tests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.labkit.Digests;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.internal.labkit.Variant;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.lockstep.LockstepParts;
import synclab.runner.Simulation;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

class WriteTheTestsTest {
    private static final Variant ADA = new Variant("", "ada");
    private static final WriteTheTests LAB = new WriteTheTests(ADA);
    private static final List<Source> SOLUTION = LAB.answer("solution");

    /** One of each kind of promise. */
    static Stream<Target> kinds() {
        Map<String, Target> byKind = new TreeMap<>();
        IntStream.range(0, 20)
                .mapToObj(number -> Target.allOf(new Variant("", "s" + number)))
                .flatMap(List::stream)
                .forEach(
                        target -> byKind.putIfAbsent(target.promise().getClass().getName(), target));
        assertThat(byKind).hasSize(10);
        return byKind.values().stream();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void onlyATestAtTheLimitCatchesAnEngine(Target target) {
        assertThat(new TestRuns(target).judge(aimed(target, 0)).verdict()).isEqualTo(Verdict.CAUGHT);
        assertThat(new TestRuns(target).judge(aimed(target, 1)).verdict()).isEqualTo(Verdict.PAST_LIMIT);
        Scenario under = aimed(target, -1);
        assertThat(new Simulation(under, target.brokenEngine(), null).finish().digest())
                .as("below its limit, a broken engine is SyncLab's own")
                .isEqualTo(Simulation.run(under).digest());
    }

    /** A stored workspace must keep its lab. */
    @Test
    void variantsNeverChange() {
        String drawn = Stream.of("ada", "bo", "cy", "di", "ed", "flo")
                .flatMap(id -> Target.allOf(new Variant("salt", id)).stream())
                .map(target -> target.game().tickMillis() + " " + target.game().speed() + " "
                        + target.promise().settings() + " " + target.promise().limit())
                .collect(joining("\n"));
        assertThat(Digests.numberOf("lab14", drawn)).isEqualTo(560105355869486322L);
    }

    @Test
    void aBadTestIsNamedAndSpoilsNoOther() {
        List<Source> files = new ArrayList<>(SOLUTION);
        files.add(new Source("wrong.toml", SOLUTION.get(0).text() + "hits = 7\n"));
        files.set(1, new Source("test2.toml", "ticks = = 3"));
        List<Mark> marks = mark(files);
        assertThat(marks).extracting(Mark::score).containsExactly(2, 0, 2, 2, 2);
        assertThat(marks.get(0).note()).contains("wrong.toml does not count: fails-on-right");
        assertThat(marks.get(1).failure().orElseThrow().actual()).startsWith("test2.toml: cannot be read");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ticks = 150   | ticks = 10000000                         | too-big
            ticks = 150   | bots = 60                                | too-big
            desyncs = 0   | desyncs = 0;hits = 0;shots = 0;links = 1 | too-big
            [expect]      | [[player]];start_ms = 900000;[expect]    | too-big
            ticks = 150   | stop_ms = 900                            | changes-game
            [expect]      | [[call]];procedure = "file";[expect]     | changes-game
            [network]     | [network];transport = "tcp"              | changes-game
            [network]     | [network];ping_log = "hotel.txt"         | unreadable
            [network]     | [network];transport = "udp"              | caught
            ticks = 150   | seed = 77                                | caught
            """)
    void theRulesHold(String line, String replacement, String mistake) {
        String text = SOLUTION.get(0).text().replace(line, replacement.replace(';', '\n'));
        assertThat(text).isNotEqualTo(SOLUTION.get(0).text());
        Mark mark = mark(List.of(new Source("test1.toml", text))).get(0);
        assertThat(mark.failure().map(Failure::mistake).orElse("caught")).isEqualTo(mistake);
    }

    @Test
    void aFloodOfPacketsIsStoppedEarly() {
        Target target = Target.allOf(ADA).get(2);
        String flood = "[network]\nlatency_ms = 4000\n" + "[[player]]\nclock_percent = 1000\n".repeat(4);
        assertThat(new TestRuns(target).judge(Scenarios.parse("flood", target.test(300, flood), List.of())))
                .returns(Verdict.TOO_BIG, Finding::verdict)
                .extracting(Finding::detail)
                .asString()
                .matches("has sent \\d+ bytes after \\d{3,4} ms.*");
    }

    @Test
    void theTestsOfOnePromiseShareItsBytes() {
        Target target = Target.allOf(ADA).get(2);
        Scenario test = aimed(target, -1);
        long fitting = TestRules.MOST_BYTES / Simulation.run(test).metric(Metric.BYTES_SENT);
        TestRuns runs = new TestRuns(target);

        for (int count = 0; count < fitting; count++) {
            assertThat(runs.judge(test).verdict()).isEqualTo(Verdict.UNDER_LIMIT);
        }
        assertThat(runs.judge(test).verdict()).isEqualTo(Verdict.TOO_BIG);
        assertThat(runs.judge(test).detail()).startsWith("was not run");
    }

    @Test
    void aPromiseThatHasUsedUpItsBytesSpoilsNoOther() {
        String flood = "[network]\nlatency_ms = 4000\n" + "[[player]]\nclock_percent = 1000\n".repeat(4);
        List<Source> files = new ArrayList<>(SOLUTION);
        files.add(0, new Source("flood.toml", Target.allOf(ADA).get(2).test(300, flood)));

        assertThat(mark(files)).extracting(Mark::score).containsExactly(2, 2, 0, 2, 2);
    }

    @Test
    void aBrokenEngineLeavesTheOtherPeerEngineAlone() {
        Target target = Target.allOf(ADA).get(0);
        Scenario onRollback = aimed(target, 0).with(Settings.ENGINE, Engine.ROLLBACK);

        assertThat(target.brokenEngine().lockstep(onRollback)).isSameAs(LockstepParts.STANDARD);
    }

    @Test
    void aChangedTickIsNamedOnce() {
        String text = SOLUTION.get(0).text().replaceFirst("tick_ms = \\d+", "tick_ms = 100");

        assertThat(mark(List.of(new Source("test1.toml", text)))
                        .get(0)
                        .failure()
                        .orElseThrow()
                        .actual())
                .endsWith("in tick_ms");
    }

    @Test
    void testsAreFoundLooseAndRenamedAmongOtherLabsFiles() {
        List<Source> tests = IntStream.range(0, SOLUTION.size())
                .mapToObj(index -> new Source(
                        "ada_17_" + index + ".toml", SOLUTION.get(index).text().replaceAll("(?m)^(#|name).*\n", "")))
                .toList();
        List<Source> files = new ArrayList<>(tests);
        files.add(Labs.named("12").starter());
        files.add(new Source("student.toml", ADA.heading("")));
        files.add(new Source("README.txt", LAB.material("README.md")));
        Lab lab = LabInternals.forVariant(LabNames.named(LabInternals.builtIn(), "14"), ADA);
        List<Source> found = new Work(files, List.of(), List.of()).answerTo(lab).sources();
        assertThat(found).isEqualTo(tests);
        assertThat(mark(found)).allMatch(Mark::passed);
    }

    private static Scenario aimed(Target target, int excess) {
        return Scenarios.parse("test", TestAnswers.aimed(target, false, excess), List.of());
    }

    private static List<Mark> mark(List<Source> files) {
        return new SuiteMarker(Target.allOf(ADA)).mark(files);
    }
}
