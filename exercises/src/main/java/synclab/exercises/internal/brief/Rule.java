package synclab.exercises.internal.brief;

import java.util.Optional;
import synclab.exercises.labs.Failure;
import synclab.runner.Result;
import synclab.runner.scenario.Metric;

/** What a design must keep for any of its budgets to count. A {@link Budget} can be one: {@code budget::missedBy}. */
@FunctionalInterface
public interface Rule {
    Optional<Failure> brokenBy(DesignRuns design);

    /** On every seed the game ends, in sync and with no illegal move. {@code cause} opens the diagnosis. */
    static Rule inSync(String cause) {
        return design -> design.runs().stream()
                .flatMap(run ->
                        outOfSync(run, "a game that ends", cause).map(failure -> design.atEndOf(run, failure)).stream())
                .findFirst();
    }

    /** How one run breaks {@link #inSync}, if it does. {@code game} says which run was expected to keep it. */
    static Optional<Failure> outOfSync(Result run, String game, String cause) {
        long desyncs = run.metric(Metric.DESYNCS);
        long unconverged = run.metric(Metric.UNCONVERGED);
        long illegalMoves = run.metric(Metric.ILLEGAL_MOVES);
        if (run.finished() && desyncs + unconverged + illegalMoves == 0) {
            return Optional.empty();
        }
        return Optional.of(Failure.of(
                "out-of-sync",
                game + " with desyncs, unconverged and illegal_moves all 0",
                run.finished() ? desyncs + ", " + unconverged + " and " + illegalMoves : "it never ends",
                cause
                        + (desyncs + unconverged > 0
                                ? " These machines do not compute alike, so one must have the last word and correct the rest."
                                : "")
                        + (illegalMoves > 0 ? " A cheat's move got through." : "")));
    }
}
