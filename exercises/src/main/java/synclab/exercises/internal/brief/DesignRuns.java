package synclab.exercises.internal.brief;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import synclab.exercises.labs.Failure;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** A design and its run on each of a brief's seeds. Nothing is run until a rule or a budget asks. */
public final class DesignRuns {
    private final Scenario scenario;
    private final List<Long> seeds;
    private @Nullable List<Result> runs;

    /** The design's own expectations are dropped, because one can turn a check of the run off. */
    public DesignRuns(Scenario design, List<Long> seeds) {
        this.scenario = design.withoutExpectations();
        this.seeds = seeds;
    }

    public Scenario scenario() {
        return scenario;
    }

    /** In the order of the seeds. */
    public List<Result> runs() {
        if (runs == null) {
            runs = seeds.stream()
                    .map(seed -> Simulation.run(scenario.with(Settings.SEED, seed)))
                    .toList();
        }
        return runs;
    }

    /** The failure, with the seed of the run that showed it and the moment at which that run ended. */
    public Failure atEndOf(Result run, Failure failure) {
        long millis = run.metric(Metric.DURATION_MS);
        long tick = Clocks.tickOf(scenario).ticksIn(1000 * millis + 999);
        return new Failure(
                failure.mistake(),
                failure.expected(),
                failure.actual(),
                failure.cause(),
                Optional.of(new Failure.Moment(run.seed(), tick, millis)),
                List.of(),
                "");
    }
}
