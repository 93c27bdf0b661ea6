package synclab.exercises.internal.labs.design;

import java.util.List;
import java.util.Locale;
import synclab.exercises.child.Source;
import synclab.exercises.internal.brief.Budget;
import synclab.exercises.internal.brief.Goal;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.MarkingJob;
import synclab.exercises.internal.submissions.SourceNames;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Mark;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;

/** Lab 12, whose answer is a scenario file: the starter's game and network, with an architecture of the student's. */
public final class DesignChallenge extends DesignLabDefinition {
    private static final List<Goal> GOALS = List.of(
            goal(
                    new Criterion("latency", 2, "Players see their own moves at once, and the others' soon"),
                    List.of(
                            Budget.atMost(Metric.RESPONSE_MS, 20, "Only prediction hides the round trip."),
                            Budget.atMost(
                                    Metric.REMOTE_LAG_MS,
                                    500,
                                    "Rare snapshots, interpolation and an input buffer each add to the others' lag."))),
            goal(
                    new Criterion("bandwidth", 3, "The whole game fits its bandwidth"),
                    List.of(new Budget(
                            "bytes a second",
                            Result::bytesPerSecond,
                            Budget.Bound.MOST,
                            14_000,
                            "over-bandwidth",
                            "Send less, or less often: most units stand still, and most are far away."))),
            goal(
                    new Criterion("smoothness", 2, "Nobody leaps across the screen"),
                    List.of(
                            Budget.atMost(
                                    Metric.MAX_REMOTE_JUMP,
                                    500,
                                    "The others leap when they are not drawn far enough behind to bridge a lost snapshot."),
                            Budget.atMost(
                                    Metric.MAX_DRAWN_CORRECTION,
                                    100,
                                    "The size of a drawn correction depends on reconciliation, threshold, snapshot_every and smoothing_percent."))),
            goal(
                    new Criterion("aim", 2, "A shot at what is drawn hits"),
                    List.of(
                            new Budget(
                                    "percent of shots missed",
                                    DesignChallenge::missedPercent,
                                    Budget.Bound.MOST,
                                    10,
                                    "over-aim",
                                    "The server must judge a shot where the shooter saw the target, and be allowed to go back that far."))),
            goal(
                    new Criterion("secrecy", 1, "A map hack learns little"),
                    List.of(Budget.atMost(Metric.MAPHACK_PERCENT, 25, "A machine can show whatever it is sent."))));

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
        String name = SourceNames.baseName(file).toLowerCase(Locale.ROOT);
        return (name.contains(".toml") || name.contains(name()))
                && file.text().toLowerCase(Locale.ROOT).contains("maphack")
                && StudentIds.declaredIn(file).isEmpty();
    }

    /** The starter fixes the game and the network, which a design must keep. */
    @Override
    public List<Mark> mark(MarkingJob job) {
        Source starter = starters().get(0);
        return new DesignBrief(Scenarios.parse(starter.name(), starter.text(), List.of()))
                .withGoals(GOALS)
                .markStrictly(job.main());
    }

    /** A miss is named after the check, whichever of its budgets was missed. */
    private static Goal goal(Criterion criterion, List<Budget> budgets) {
        return new Goal(
                criterion,
                budgets.stream()
                        .map(budget -> budget.withMistake("over-" + criterion.name()))
                        .toList());
    }

    private static long missedPercent(Result run) {
        return 100 - 100 * run.metric(Metric.HITS) / Math.max(1, run.metric(Metric.SHOTS));
    }
}
