package synclab.runner.explore;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.Check;
import synclab.runner.Parts;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.TraceEvent;
import synclab.runner.batch.Workers;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Runs a scenario with these parts, and holds it to its own checks and to the invariants. */
public record Judge(Parts parts) {
    public static final Judge BUILT_IN = new Judge(Parts.STANDARD);

    /** A replacement part broke its rules, threw, or never returned. */
    public static final String REPLACED_PART = "replaced_part";

    static final String NO_CRASH = "no_crash";

    /** Running twice doubles the cost, so only the scenarios whose seed this divides are. */
    private static final int REPEAT_EVERY = 16;

    /** The checks that mean nothing until a run has settled, or that say that it never did. */
    private static final Predicate<String> OF_THE_END = Pattern.compile(
                    "finished|converged|echoed|lag_recovers|input_buffer_drains|expect\\..*")
            .asMatchPredicate();

    /**
     * How a run did.
     *
     * @param result empty after a crash
     * @param failure the first check that it failed. Those that hold on any network come before the rest.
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
            passOnIfNotAboutTheRun(e);
            String where = Stream.of(e.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("synclab."))
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            return new Verdict(scenario, Optional.empty(), Optional.of(new Check(NO_CRASH, false, e + where)));
        }
        simulation.failure().ifPresent(Judge::passOnIfNotAboutTheRun);
        List<Check> failed =
                result.checks().stream().filter(check -> !check.passed()).toList();
        Optional<Check> failure = simulation
                .failure()
                .map(thrown -> new Check(REPLACED_PART, false, failed.get(0).detail()))
                .or(() -> failed.stream().filter(check -> !isOfTheEnd(check)).findFirst())
                .or(() -> new Evidence(scenario, result, trace, parts == Parts.STANDARD).firstBroken())
                .or(() -> failed.stream().findFirst())
                .or(() -> unrepeatable(scenario, result));
        return new Verdict(scenario, Optional.of(result), failure);
    }

    static boolean isOfTheEnd(Check check) {
        return OF_THE_END.test(check.name());
    }

    private Optional<Check> unrepeatable(Scenario scenario, Result traced) {
        boolean same = scenario.get(Settings.SEED) % REPEAT_EVERY != 0
                || Workers.finish(scenario, new Simulation(scenario, parts, null))
                        .equals(traced);
        return same
                ? Optional.empty()
                : Optional.of(new Check("repeatable", false, "a second run, with no trace, gave another result"));
    }

    private static void passOnIfNotAboutTheRun(Throwable thrown) {
        if (thrown instanceof CancellationException || thrown instanceof BadInput) {
            throw (RuntimeException) thrown;
        }
    }
}
