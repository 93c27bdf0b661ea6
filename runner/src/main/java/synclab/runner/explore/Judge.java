package synclab.runner.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import synclab.core.internal.engine.GameFault;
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
     * @param result empty after a crash, or a fault in the game's code
     * @param failure the first check that it failed. A check that holds on any network is reported before one that
     *     needs the run to settle, because it is nearer to the cause.
     */
    public record Verdict(Scenario scenario, Optional<Result> result, Optional<Check> failure) {}

    public Verdict judge(Scenario scenario) {
        List<TraceEvent> trace = new ArrayList<>();
        try {
            return judge(scenario, trace);
        } catch (GameFault fault) {
            int frame = trace.stream()
                    .mapToInt(event -> event instanceof TraceEvent.Frame shown ? shown.frame() : 0)
                    .max()
                    .orElse(0);
            return stopped(scenario, CheckKind.NO_GAME_FAULT, "by frame " + (frame + 1) + ", " + fault.getMessage());
        }
    }

    private Verdict judge(Scenario scenario, List<TraceEvent> trace) {
        Simulation simulation;
        Result result;
        try {
            simulation = new Simulation(scenario, parts, trace::add);
            result = Workers.finish(scenario, simulation);
        } catch (RuntimeException | StackOverflowError e) {
            rethrowIfNotTheEngines(e);
            String where = Stream.of(e.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("synclab."))
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            return stopped(scenario, CheckKind.NO_CRASH, e + where);
        }
        simulation.failure().ifPresent(Judge::rethrowIfNotTheEngines);
        List<Check> failed = result.checks().stream()
                .filter(check -> !check.passed())
                .map(check -> diagnosed(check, result))
                .toList();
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

    private static Verdict stopped(Scenario scenario, CheckKind kind, String detail) {
        return new Verdict(scenario, Optional.empty(), Optional.of(kind.check(false, detail)));
    }

    /** A report gives the diagnosis a line of its own, but a hunt shows only the failed check. */
    private static Check diagnosed(Check failed, Result result) {
        return result.diagnosis()
                .filter(unused -> failed.name().equals(CheckKind.IN_SYNC.key()))
                .map(found -> CheckKind.IN_SYNC.check(false, failed.detail() + ": " + found.describe()))
                .orElse(failed);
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

    /** A cancelled hunt, a mistake in the input and a fault of the game say nothing about the engine. */
    private static void rethrowIfNotTheEngines(Throwable thrown) {
        if (thrown instanceof CancellationException || thrown instanceof BadInput || thrown instanceof GameFault) {
            throw (RuntimeException) thrown;
        }
    }
}
