package synclab.runner.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.batch.Workers;
import synclab.runner.internal.checks.CheckKind;
import synclab.runner.internal.hunt.invariants.CheckedRun;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Runs a scenario with these parts, and holds it to its own checks and to the invariants. */
public record Judge(Parts parts) {
    public static final Judge BUILT_IN = new Judge(Parts.STANDARD);

    /** The name of the check that fails if a replacement part breaks its rules, throws, or never returns. */
    public static final String REPLACED_PART = "replaced_part";

    /** A second run doubles the cost, so a scenario is repeated only if its seed is a multiple of this. */
    private static final int REPEAT_EVERY = 16;

    /**
     * How a run did.
     *
     * @param result empty after a crash
     * @param failure the first check that it failed. A check that holds on any network is reported before one that
     *     needs the run to settle, because it is nearer to the cause.
     */
    public record Verdict(Scenario scenario, Optional<Result> result, Optional<Check> failure) {}

    public Verdict judge(Scenario scenario) {
        List<TraceEvent> trace = new ArrayList<>();
        Simulation simulation;
        Result result;
        try {
            simulation = new Simulation(scenario, parts, trace::add);
            result = Workers.finish(scenario, simulation);
        } catch (RuntimeException | StackOverflowError e) {
            rethrowIfNotAFault(e);
            String where = Stream.of(e.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("synclab."))
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            return new Verdict(scenario, Optional.empty(), Optional.of(CheckKind.NO_CRASH.check(false, e + where)));
        }
        simulation.failure().ifPresent(Judge::rethrowIfNotAFault);
        List<Check> failed =
                result.checks().stream().filter(check -> !check.passed()).toList();
        Optional<Check> failure = simulation
                .failure()
                .map(thrown ->
                        CheckKind.REPLACED_PART.check(false, failed.get(0).detail()))
                .or(() ->
                        failed.stream().filter(check -> !needsSettledRun(check)).findFirst())
                .or(() -> new CheckedRun(scenario, result, trace, parts == Parts.STANDARD).firstBroken())
                .or(() -> failed.stream().findFirst())
                .or(() -> unrepeatable(scenario, result));
        return new Verdict(scenario, Optional.of(result), failure);
    }

    static boolean needsSettledRun(Check check) {
        return CheckKind.of(check).filter(CheckKind::needsSettledRun).isPresent();
    }

    private Optional<Check> unrepeatable(Scenario scenario, Result traced) {
        boolean same = scenario.get(Settings.SEED) % REPEAT_EVERY != 0
                || Workers.finish(scenario, new Simulation(scenario, parts, null))
                        .equals(traced);
        return same
                ? Optional.empty()
                : Optional.of(CheckKind.REPEATABLE.check(false, "a second run, with no trace, gave another result"));
    }

    /** A cancelled hunt or a mistake in the input says nothing about the engine, so it is not a failed check. */
    private static void rethrowIfNotAFault(Throwable thrown) {
        if (thrown instanceof CancellationException || thrown instanceof BadInput) {
            throw (RuntimeException) thrown;
        }
    }
}
