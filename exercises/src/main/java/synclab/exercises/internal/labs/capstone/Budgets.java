package synclab.exercises.internal.labs.capstone;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;
import synclab.runner.scenario.Metric;

/** Plays a game on hidden networks, and holds it to the budgets on each. */
final class Budgets {
    /** A game is given no larger seed, so the few that it sees cannot tell it the grader's own. */
    static final int LARGEST_SEED = 1_000_000;

    static final int MOST_KBPS = 40;
    static final int MOST_CORRECTIONS = 3;
    static final int MOST_DENIED = 1;

    /** A game that needs no more than this on the public seed is within the budget on any other. */
    static final int SAFE_KBPS = 34;

    /** One network has a latency between each of these and the next, so that every draw has a slow one. */
    private static final List<Integer> LATENCY_STEPS_MS = List.of(20, 110, 150);

    private static final int MOST_JITTER_MS = 30;
    private static final int MOST_LOSS_PERCENT = 5;

    /** For the README and the scenario. */
    static final Map<String, Object> FIGURES = Map.of(
            "mostKbps", MOST_KBPS,
            "safeKbps", SAFE_KBPS,
            "mostCorrections", MOST_CORRECTIONS,
            "mostDenied", MOST_DENIED,
            "leastLatency", Collections.min(LATENCY_STEPS_MS),
            "mostLatency", Collections.max(LATENCY_STEPS_MS),
            "mostJitter", MOST_JITTER_MS,
            "mostLoss", MOST_LOSS_PERCENT);

    /** How a game did on one network. */
    record Run(String network, List<String> failedChecks, long kbps, long corrections, long predicted, long denied) {}

    private Budgets() {}

    static List<Run> play(GameServices game, String scenario, long seed) {
        Luck luck = new Luck(seed, "networks");
        List<Run> runs = new ArrayList<>();
        for (int step = 1; step < LATENCY_STEPS_MS.size(); step++) {
            int latency = luck.between(LATENCY_STEPS_MS.get(step - 1), LATENCY_STEPS_MS.get(step));
            int jitter = luck.between(0, MOST_JITTER_MS);
            int loss = luck.between(0, MOST_LOSS_PERCENT);
            GameServices.RunFigures figures = game.run(
                    scenario,
                    List.of(
                            "network.latency_ms=" + latency,
                            "network.jitter_ms=" + jitter,
                            "network.loss_percent=" + loss,
                            "seed=" + luck.between(1, LARGEST_SEED)),
                    List.of(
                            Metric.MAX_DOWNLOAD_KBPS,
                            Metric.CORRECTIONS,
                            Metric.SPAWNS_PREDICTED,
                            Metric.SPAWNS_DENIED));
            List<Long> values = figures.metrics();
            runs.add(new Run(
                    ", with a latency of " + latency + " ms, a jitter of " + jitter + " ms and " + loss + "% loss",
                    figures.failedChecks(),
                    values.get(0),
                    values.get(1),
                    values.get(2),
                    values.get(3)));
        }
        return runs;
    }

    /** The marks for bandwidth and for prediction. */
    static List<Mark> judge(List<Run> runs) {
        for (Run run : runs) {
            if (!run.failedChecks().isEmpty()) {
                Failure failure = FailureKind.GAME_FAILS.failure(
                        "a run that passes its checks",
                        run.failedChecks().get(0) + run.network(),
                        "No budget counts until the game works. Run it with --game, on other seeds too.");
                return List.of(
                        Mark.failed(Goal.BANDWIDTH.criterion(), failure),
                        Mark.failed(Goal.PREDICTION.criterion(), failure));
            }
        }
        return List.of(bandwidth(worst(runs, Run::kbps)), prediction(runs));
    }

    static Run worst(List<Run> runs, ToLongFunction<Run> figure) {
        return Collections.max(runs, Comparator.comparingLong(figure));
    }

    private static Mark bandwidth(Run run) {
        if (run.kbps() <= MOST_KBPS) {
            return new Mark(Goal.BANDWIDTH.criterion(), Optional.empty(), run.kbps() + " of " + MOST_KBPS + " kbps");
        }
        return Mark.failed(
                Goal.BANDWIDTH.criterion(),
                Failure.of(
                        "over-bandwidth",
                        "max_download_kbps of at most " + MOST_KBPS,
                        run.kbps() + run.network(),
                        "A delta holds the whole of each thing in which any number changed. Which of your things change in every tick, and must they?"));
    }

    private static Mark prediction(List<Run> runs) {
        Criterion check = Goal.PREDICTION.criterion();
        Run corrected = worst(runs, Run::corrections);
        Run denied = worst(runs, Run::denied);
        if (corrected.corrections() > MOST_CORRECTIONS) {
            return Mark.failed(
                    check,
                    Failure.of(
                            "corrected",
                            "at most " + MOST_CORRECTIONS + " corrections",
                            corrected.corrections() + corrected.network(),
                            "A client predicts its player with act alone, and is corrected if any field of that thing differs from the server's. Which of them can it not foresee?"));
        }
        if (runs.stream().anyMatch(run -> run.predicted() == 0)) {
            return Mark.failed(
                    check,
                    Failure.of(
                            "spawns-not-predicted",
                            "spawns_predicted above 0",
                            "0",
                            "A client shows a new thing early only if its kind says who owns it."));
        }
        if (denied.denied() > MOST_DENIED) {
            return Mark.failed(
                    check,
                    Failure.of(
                            "spawns-denied",
                            "spawns_denied of at most " + MOST_DENIED,
                            denied.denied() + " of " + denied.predicted() + denied.network(),
                            "A client's guess is matched with the server's thing by id. Can it work out that id before it has heard of the others' shots?"));
        }
        return new Mark(
                check, Optional.empty(), corrected.corrections() + " corrections, " + denied.denied() + " denied");
    }
}
