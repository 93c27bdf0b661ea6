package synclab.exercises.internal.labs.tests;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import synclab.net.codec.WireFormat;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Words;

/** Runs one test on the right engine and on a broken one, and says what it shows. */
final class TestRuns {
    /** A difference that no promise is about, and so must not change a test's outcome. */
    private record Setup(long seed, WireFormat codec) {
        Scenario of(Scenario test) {
            return test.with(Settings.SEED, seed).with(Settings.CODEC, codec);
        }

        String flags() {
            return "--seed " + seed + (codec == WireFormat.BINARY ? "" : " --set network.codec=" + Words.keyOf(codec));
        }
    }

    /** A course's secret does not replace these, so that a test which passed at home cannot then fail by chance. */
    private static final List<Setup> SETUPS = List.of(
            new Setup(1, WireFormat.BINARY), new Setup(2, WireFormat.BINARY), new Setup(3, WireFormat.PROTOBUF));

    private TestRuns() {}

    static Finding judge(Scenario test, Target target) {
        Promise promise = target.promise();
        List<Integer> peaks = new ArrayList<>();
        for (Setup setup : SETUPS) {
            Gauge gauge = Gauge.watching();
            Simulation run = run(setup.of(test), promise.parts(gauge));
            if (!run.isOver()) {
                return Verdict.TOO_BIG.because(
                        "is still running after " + TestRules.MOST_SECONDS + " seconds of game time");
            }
            Optional<Check> failed = run.result().checks().stream()
                    .filter(check -> !check.passed())
                    .findFirst();
            if (failed.isPresent()) {
                return (peaks.isEmpty() ? Verdict.FAILS_ON_RIGHT : Verdict.OVER_FITTED)
                        .because("fails on the right engine with " + setup.flags() + " ("
                                + failed.get().name() + ": " + failed.get().detail() + ")");
            }
            peaks.add(gauge.peak());
        }
        // The peak itself is not told, or one run and a subtraction would replace working it out.
        int highest = Collections.max(peaks);
        if (highest != promise.limit()) {
            String quantity = "the highest " + promise.quantity() + " is ";
            return highest > promise.limit()
                    ? Verdict.PAST_LIMIT.because(quantity + "over " + promise.limit())
                    : Verdict.UNDER_LIMIT.because(quantity + (highest == 0 ? "0" : "under " + promise.limit()));
        }
        List<Setup> missed = SETUPS.stream()
                .filter(setup ->
                        run(setup.of(test), target.brokenEngine()).result().passed())
                .toList();
        if (missed.isEmpty()) {
            return Verdict.CAUGHT.because("catches it");
        }
        return missed.size() == SETUPS.size()
                ? Verdict.NOT_NOTICED.because("reaches the limit, but passes on the broken engine too")
                : Verdict.FLAKY.because(
                        "passes on the broken engine with " + missed.get(0).flags());
    }

    private static Simulation run(Scenario test, Parts parts) {
        Simulation run = new Simulation(test, parts, null);
        run.advanceTo(TestRules.MOST_SECONDS * 1_000_000L);
        return run;
    }
}
