package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.Optional;
import synclab.net.codec.WireFormat;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.scenario.Metric;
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
        for (Setup setup : SETUPS) {
            boolean first = setup.equals(SETUPS.get(0));
            Gauge gauge = Gauge.watching();
            Simulation run = run(setup.of(test), promise.parts(gauge));
            if (!run.isOver()) {
                return Verdict.TOO_BIG.because(
                        "is still running after " + run.nowMicros() / 1000 + " ms and " + bytesSent(run) + " bytes");
            }
            Optional<Check> failed = run.result().checks().stream()
                    .filter(check -> !check.passed())
                    .findFirst();
            if (failed.isPresent()) {
                return (first ? Verdict.FAILS_ON_RIGHT : Verdict.OVER_FITTED)
                        .because("fails on the right engine with " + setup.flags() + " ("
                                + failed.get().name() + ": " + failed.get().detail() + ")");
            }
            // The peak itself is not told, or one run and a subtraction would replace working it out.
            String highest =
                    (first ? "" : "with " + setup.flags() + ", ") + "the highest " + promise.quantity() + " is ";
            if (gauge.peak() > promise.limit()) {
                return Verdict.PAST_LIMIT.because(highest + "over " + promise.limit());
            }
            if (gauge.peak() < promise.limit()) {
                return (first ? Verdict.UNDER_LIMIT : Verdict.FLAKY)
                        .because(highest + (gauge.peak() == 0 ? "0" : "under " + promise.limit()));
            }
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

    /** Runs a test to its end, or until it has used up its time or its bytes. */
    private static Simulation run(Scenario test, Parts parts) {
        Simulation run = new Simulation(test, parts, null);
        for (int second = 1; second <= TestRules.MOST_SECONDS; second++) {
            run.advanceTo(second * 1_000_000L);
            if (run.isOver() || bytesSent(run) > TestRules.MOST_BYTES) {
                break;
            }
        }
        return run;
    }

    private static long bytesSent(Simulation run) {
        return run.result().metric(Metric.BYTES_SENT);
    }
}
