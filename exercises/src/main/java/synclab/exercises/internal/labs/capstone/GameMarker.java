package synclab.exercises.internal.labs.capstone;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.exercises.child.Misbehaviour;
import synclab.exercises.child.Source;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.CodeLab;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Mark;

/** Marks one game in three stages: the rules, {@code game check} and the budgets. Each must be earned by those before. */
final class GameMarker {
    /** What the rules must earn before {@code game check} counts, since a game that does nothing passes it. */
    private static final int POINTS_BEFORE_GAME_CHECK = 3;

    // The command's defaults would take several times as long as the rest of the marking.
    private static final int CHECKED_FRAMES = 200;
    private static final int HUNTED_SCENARIOS = 12;

    /** The command whose verdict counts. */
    static final String GAME_CHECK =
            "game check src/lab16 --frames " + CHECKED_FRAMES + " --scenarios " + HUNTED_SCENARIOS;

    private final Brief brief;
    private final String scenario;
    private final GameServices game;
    private final Map<Goal, Failure> failures = new EnumMap<>(Goal.class);

    GameMarker(Brief brief, String scenario, GameServices game) {
        this.brief = brief;
        this.scenario = scenario;
        this.game = game;
    }

    static Failure notCounted(String condition) {
        return Failure.of("not-counted", condition, "not yet", "This check is run only after that.");
    }

    List<Mark> mark(List<Source> files, long seed) {
        List<Goal> all = List.of(Goal.values());
        List<Goal> budgets = List.of(Goal.BANDWIDTH, Goal.PREDICTION);
        attempt(
                all,
                () -> game.compile(files)
                        .ifPresent(mistake -> failAll(
                                all,
                                FailureKind.COMPILE_ERROR.failure(
                                        "one game, in Java 17 that compiles",
                                        mistake,
                                        "Nothing can run until it compiles."))));
        if (failures.isEmpty()) {
            attempt(all, () -> new RuleCheck(brief, game, failures).run(seed));
        }
        if (Goal.RULES.stream().map(this::markOf).mapToInt(Mark::score).sum() >= POINTS_BEFORE_GAME_CHECK) {
            attempt(
                    List.of(Goal.GAME_CHECK),
                    () -> game.check(CHECKED_FRAMES, HUNTED_SCENARIOS)
                            .ifPresent(error -> failures.put(Goal.GAME_CHECK, failureOf(error))));
        } else {
            failAll(List.of(Goal.GAME_CHECK), notCounted("the rules earn " + POINTS_BEFORE_GAME_CHECK + " points"));
        }
        Map<Criterion, Mark> measured = new HashMap<>();
        if (failures.isEmpty()) {
            attempt(
                    budgets,
                    () -> Budgets.judge(Budgets.play(game, scenario, seed))
                            .forEach(mark -> measured.put(mark.criterion(), mark)));
        } else {
            failAll(budgets, notCounted("the rules and game-check all pass"));
        }
        return all.stream()
                .map(goal -> measured.getOrDefault(goal.criterion(), markOf(goal)))
                .toList();
    }

    /** A game that breaks down fails all these checks, since none of them could be finished. */
    private void attempt(List<Goal> atStake, Runnable stage) {
        try {
            stage.run();
        } catch (StudentFault fault) {
            failAll(
                    atStake,
                    Failure.of(
                            CodeLab.nameOf(fault.kind()),
                            "a game that answers every call",
                            String.valueOf(fault.getMessage()),
                            fault.kind() == Misbehaviour.Kind.EXCEPTION
                                    ? "Your game broke down. Start at the line that is named."
                                    : fault.kind().advice()));
        }
    }

    private void failAll(List<Goal> goals, Failure failure) {
        goals.forEach(goal -> failures.putIfAbsent(goal, failure));
    }

    private Mark markOf(Goal goal) {
        return new Mark(goal.criterion(), Optional.ofNullable(failures.get(goal)), "");
    }

    private static Failure failureOf(GameServices.CheckError error) {
        return Failure.of(
                error.problem().replace('_', '-'),
                "no error",
                error.problem() + " (" + error.place() + "): " + error.cause(),
                error.fix() + " \"" + GAME_CHECK + "\" gives the whole report.");
    }
}
