package synclab.exercises.internal.labs.design;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Settings;

/** Lab 12, whose answer is a scenario file: the starter's game and network, with an architecture of the student's. */
public final class DesignChallenge extends DesignLabDefinition {
    /**
     * A design must meet each budget on all of these seeds. An instructor's private seed does not replace them: a
     * design cannot hard-code answers, and one that passed at home should not then fail by chance.
     */
    private static final List<Long> SEEDS = List.of(1L, 2L, 3L);

    /**
     * One figure of a run, and the most that it may be.
     *
     * @param advice what the figure depends on
     */
    private record Budget(String figure, long most, ToLongFunction<Result> measure, String advice) {
        static Budget of(Metric metric, long most, String advice) {
            return new Budget(metric.key(), most, result -> result.metric(metric), advice);
        }
    }

    private record Goal(Criterion criterion, List<Budget> budgets) {}

    private static final List<Goal> GOALS = List.of(
            new Goal(
                    new Criterion("latency", 2, "Players see their own moves at once, and the others' soon"),
                    List.of(
                            Budget.of(Metric.RESPONSE_MS, 20, "Only prediction hides the round trip."),
                            Budget.of(
                                    Metric.REMOTE_LAG_MS,
                                    500,
                                    "Rare snapshots, interpolation and an input buffer each add to the others' lag."))),
            new Goal(
                    new Criterion("bandwidth", 3, "The whole game fits its bandwidth"),
                    List.of(new Budget(
                            "bytes a second",
                            14_000,
                            Result::bytesPerSecond,
                            "Send less, or less often: most units stand still, and most are far away."))),
            new Goal(
                    new Criterion("smoothness", 2, "Nobody leaps across the screen"),
                    List.of(
                            Budget.of(
                                    Metric.MAX_REMOTE_JUMP,
                                    500,
                                    "The others leap when they are not drawn far enough behind to bridge a lost snapshot."),
                            Budget.of(
                                    Metric.MAX_DRAWN_CORRECTION,
                                    100,
                                    "The size of a drawn correction depends on reconciliation, threshold, snapshot_every and smoothing_percent."))),
            new Goal(
                    new Criterion("aim", 2, "A shot at what is drawn hits"),
                    List.of(
                            new Budget(
                                    "percent of shots missed",
                                    10,
                                    DesignChallenge::missedPercent,
                                    "The server must judge a shot where the shooter saw the target, and be allowed to go back that far."))),
            new Goal(
                    new Criterion("secrecy", 1, "A map hack learns little"),
                    List.of(Budget.of(Metric.MAPHACK_PERCENT, 25, "A machine can show whatever it is sent."))));

    public DesignChallenge() {
        super(12, "design", "Design challenge", "design.toml");
        wrong("over-bandwidth", "bandwidth");
        wrong("changes-brief", "latency");
        wrong("out-of-sync", "bandwidth");
    }

    @Override
    public List<Criterion> criteria() {
        return GOALS.stream().map(Goal::criterion).toList();
    }

    /** A renamed design is told from other scenario files by the map-hacking player that the starter has. */
    @Override
    public boolean recognises(Source file) {
        String name = file.name().substring(file.name().lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return (name.contains(".toml") || name.contains(name()))
                && file.text().toLowerCase(Locale.ROOT).contains("maphack")
                && StudentIds.declaredIn(file).isEmpty();
    }

    /** The starter fixes the game and the network, which a design must keep. */
    @Override
    public List<Mark> mark(MarkingJob job) {
        Source file = job.main();
        Source starter = starters().get(0);
        Scenario design;
        try {
            design = Scenarios.parse(file.name(), file.text(), List.of());
        } catch (BadInput e) {
            return failAll(FailureKind.UNREADABLE.failure(
                    "a scenario file", String.valueOf(e.getMessage()), "Nothing can run until the file can be read."));
        }
        Optional<Failure> breach =
                new DesignBrief(Scenarios.parse(starter.name(), starter.text(), List.of())).breachBy(design);
        if (breach.isPresent()) {
            return failAll(breach.get());
        }
        List<Result> runs = SEEDS.stream()
                .map(seed -> Simulation.run(design.with(Settings.SEED, seed)))
                .toList();
        // Every player's route ends where it began, so a client's errors cancel out by the end. Half way they are
        // largest, so a half-length game is checked too.
        Scenario halfGame =
                design.with(Settings.TICKS, design.get(Settings.TICKS) / 2).with(Settings.SEED, SEEDS.get(0));
        Optional<Failure> broken = runs.stream()
                .flatMap(run -> outOfSync(run, design, "a game that ends").stream())
                .findFirst()
                .or(() -> outOfSync(Simulation.run(halfGame), design, "a game that is stopped half way and ends"));
        if (broken.isPresent()) {
            return failAll(broken.get());
        }
        return GOALS.stream().map(goal -> judge(goal, runs, design)).toList();
    }

    private static Optional<Failure> outOfSync(Result run, Scenario design, String game) {
        long desyncs = run.metric(Metric.DESYNCS);
        long unconverged = run.metric(Metric.UNCONVERGED);
        long illegalMoves = run.metric(Metric.ILLEGAL_MOVES);
        if (run.finished() && desyncs + unconverged + illegalMoves == 0) {
            return Optional.empty();
        }
        return Optional.of(at(
                run,
                design,
                Failure.of(
                        "out-of-sync",
                        game + " with desyncs, unconverged and illegal_moves all 0",
                        run.finished() ? desyncs + ", " + unconverged + " and " + illegalMoves : "it never ends",
                        "Rule 3: no budget counts until the game works."
                                + (desyncs + unconverged > 0
                                        ? " These machines do not compute alike, so one must have the last word and correct the rest."
                                        : "")
                                + (illegalMoves > 0 ? " A cheat's move got through." : ""))));
    }

    private static Mark judge(Goal goal, List<Result> runs, Scenario design) {
        List<String> figures = new ArrayList<>();
        for (Budget budget : goal.budgets()) {
            Result worst = Collections.max(runs, Comparator.comparingLong(budget.measure()));
            long value = budget.measure().applyAsLong(worst);
            if (value > budget.most()) {
                return Mark.failed(
                        goal.criterion(),
                        at(
                                worst,
                                design,
                                Failure.of(
                                        "over-" + goal.criterion().name(),
                                        "at most " + budget.most() + " (" + budget.figure() + ")",
                                        Long.toString(value),
                                        budget.advice())));
            }
            figures.add(budget.figure() + " " + value + " of " + budget.most());
        }
        return new Mark(goal.criterion(), Optional.empty(), String.join(", ", figures));
    }

    private static long missedPercent(Result run) {
        return 100 - 100 * run.metric(Metric.HITS) / Math.max(1, run.metric(Metric.SHOTS));
    }

    private static Failure at(Result run, Scenario design, Failure failure) {
        long millis = run.metric(Metric.DURATION_MS);
        return new Failure(
                failure.mistake(),
                failure.expected(),
                failure.actual(),
                failure.cause(),
                Optional.of(new Failure.Moment(run.seed(), Clocks.tickOf(design).ticksIn(1000 * millis + 999), millis)),
                List.of(),
                "");
    }

    private List<Mark> failAll(Failure failure) {
        return criteria().stream()
                .map(criterion -> Mark.failed(criterion, failure))
                .toList();
    }
}
