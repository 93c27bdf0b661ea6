package synclab.exercises.internal.labs.tests;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** Marks a student's tests. Each is tried against the promise whose settings it has, and can spoil no other promise's. */
final class SuiteMarker {
    private record Entry(Area area, String file, Finding finding) {
        String line() {
            return file + ": " + finding.detail();
        }
    }

    private final List<Target> targets;
    private final List<Scenario> starters;

    SuiteMarker(List<Target> targets) {
        this.targets = targets;
        this.starters = targets.stream()
                .map(target -> Scenarios.parse(target.area().fileName(), target.starter(), List.of()))
                .toList();
    }

    List<Mark> mark(List<Source> files) {
        List<Entry> entries = new ArrayList<>();
        List<TestRuns> runs = targets.stream().map(TestRuns::new).toList();
        files.stream().limit(TestRules.MOST_TESTS).forEach(file -> entries.addAll(examine(file, runs)));
        entries.sort(Comparator.comparing(entry -> entry.finding().verdict()));
        String leftOut = files.size() > TestRules.MOST_TESTS
                ? "only " + TestRules.MOST_TESTS + " tests are run, so "
                        + SourceNames.baseName(files.get(TestRules.MOST_TESTS)) + " and those after it were not"
                : "";
        return targets.stream()
                .map(Target::area)
                .map(area -> markOf(
                        area,
                        entries.stream().filter(entry -> entry.area() == area).toList(),
                        leftOut))
                .toList();
    }

    private List<Entry> examine(Source file, List<TestRuns> runs) {
        String name = SourceNames.baseName(file);
        Optional<String> excess = TestRules.excess(file.text().length(), TestRules.MOST_CHARACTERS, "characters");
        if (excess.isPresent()) {
            return byName(name, Verdict.TOO_BIG.because(excess.get()));
        }
        try {
            return List.of(entryOf(name, Scenarios.parse(name, file.text(), List.of()), runs));
        } catch (BadInput e) {
            return byName(name, Verdict.UNREADABLE.because("cannot be read (" + e.getMessage() + ")"));
        }
    }

    /** A test that has no promise's settings is compared with the one that it is named after, or else the nearest. */
    private Entry entryOf(String name, Scenario test, List<TestRuns> runs) {
        Target target = Collections.min(
                targets,
                Comparator.comparing((Target each) -> !changes(each, test).isEmpty())
                        .thenComparing(each -> !each.area().isNamedIn(name))
                        .thenComparing(each -> changes(each, test).size()));
        return new Entry(target.area(), name, judge(test, target, runs.get(targets.indexOf(target))));
    }

    private Finding judge(Scenario test, Target target, TestRuns runs) {
        List<String> changes = changes(target, test);
        if (!changes.isEmpty()) {
            return Verdict.CHANGES_GAME.because("differs from its starter in " + String.join(", ", changes));
        }
        return TestRules.excess(test).map(Verdict.TOO_BIG::because).orElseGet(() -> runs.judge(test));
    }

    private List<String> changes(Target target, Scenario test) {
        return TestRules.changes(starters.get(targets.indexOf(target)), test);
    }

    /** A file that was not read counts for the promise that it is named after, or else for every promise. */
    private List<Entry> byName(String name, Finding finding) {
        List<Target> named =
                targets.stream().filter(target -> target.area().isNamedIn(name)).toList();
        return (named.isEmpty() ? targets : named)
                .stream().map(target -> new Entry(target.area(), name, finding)).toList();
    }

    /** The {@code entries} are the area's own, the best first. */
    private static Mark markOf(Area area, List<Entry> entries, String leftOut) {
        if (!entries.isEmpty() && entries.get(0).finding().verdict() == Verdict.CAUGHT) {
            Stream<String> faulty = entries.stream()
                    .filter(entry -> entry.finding().verdict().isFaulty())
                    .map(entry -> entry.file() + " does not count: "
                            + entry.finding().verdict().mistake());
            String note = Stream.concat(Stream.of("by " + entries.get(0).file()), faulty)
                    .collect(joining("; "));
            return new Mark(area.criterion(), Optional.empty(), ReportText.harmless(note));
        }
        String expected = "a test that passes on the right engine, and fails on broken engine " + area.number();
        String found = entries.isEmpty()
                ? "no test has the settings of promise " + area.number()
                : entries.stream().map(Entry::line).collect(joining("\n"));
        String actual = (found + "\n" + leftOut).strip();
        if (entries.isEmpty()) {
            return Mark.failed(
                    area.criterion(),
                    Failure.of(
                            "no-test",
                            expected,
                            actual,
                            "Start from " + area.fileName()
                                    + ". If that is gone, \"synclab lab init\" writes it again."));
        }
        Verdict best = entries.get(0).finding().verdict();
        return Mark.failed(area.criterion(), Failure.of(best.mistake(), expected, actual, best.cause()));
    }
}
