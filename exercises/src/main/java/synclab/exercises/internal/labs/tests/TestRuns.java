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

/** Runs one answer's tests of a promise on the right engine and on the broken one, and says what each shows. The tests
 * share an allowance of bytes, which bounds the work of marking them. */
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

    private final Target target;
    private long bytesLeft = TestRules.MOST_BYTES;

    /** The most that any run of the current test has sent on the right engine. */
    private long heaviest;

    TestRuns(Target target) {
        this.target = target;
    }

    Finding judge(Scenario test) {
        if (bytesLeft <= 0) {
            return Verdict.TOO_BIG.because("was not run, since this promise's earlier tests sent all of its "
                    + TestRules.MOST_BYTES + " bytes");
        }
        heaviest = 0;
        Finding finding = findingOn(test);
        bytesLeft -= heaviest;
        return finding;
    }

    private Finding findingOn(Scenario test) {
        Promise promise = target.promise();
        for (Setup setup : SETUPS) {
            boolean first = setup.equals(SETUPS.get(0));
            Gauge gauge = Gauge.watching();
            Simulation run = run(setup.of(test), promise.parts(gauge), bytesLeft);
            heaviest = Math.max(heaviest, bytesSent(run));
            if (heaviest > bytesLeft) {
                return Verdict.TOO_BIG.because("has sent " + heaviest + " bytes after " + run.nowMicros() / 1000
                        + " ms, and this promise's tests had " + bytesLeft + " left");
            }
            if (!run.isOver()) {
                return Verdict.TOO_BIG.because("is still running after " + TestRules.MOST_SECONDS + " seconds");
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
            String quantity = (first ? "" : "with " + setup.flags() + ", ") + "the " + promise.quantity();
            if (gauge.peak() > promise.limit()) {
                return Verdict.PAST_LIMIT.because(quantity + " goes over " + promise.limit());
            }
            if (gauge.peak() < promise.limit()) {
                return (first ? Verdict.UNDER_LIMIT : Verdict.FLAKY)
                        .because(quantity + (gauge.peak() == 0 ? " stays at 0" : " stays under " + promise.limit()));
            }
        }
        // A run that is cut short fails, so the broken engine gets room to send more than the right one did.
        long room = 2 * bytesLeft;
        List<Setup> missed = SETUPS.stream()
                .filter(setup -> run(setup.of(test), target.brokenEngine(), room)
                        .result()
                        .passed())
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
    private static Simulation run(Scenario test, Parts parts, long mostBytes) {
        Simulation run = new Simulation(test, parts, null);
        for (int second = 1; second <= TestRules.MOST_SECONDS; second++) {
            run.advanceTo(second * 1_000_000L);
            if (run.isOver() || bytesSent(run) > mostBytes) {
                break;
            }
        }
        return run;
    }

    private static long bytesSent(Simulation run) {
        return run.result().metric(Metric.BYTES_SENT);
    }
}
