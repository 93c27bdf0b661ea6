package synclab.exercises.internal.labs.capstone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.internal.pipe.StudentFault;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.labs.Failure;

/** Plays one round of a student's game, and has each step judged by each rule that it has not broken yet. */
final class RefereedRound {
    /** Where a round's inputs and places come from. */
    enum Play {
        SCRIPTED,
        RANDOM,
        /** Random, and with things moved by {@link Staging}. */
        STAGED
    }

    private static final int CALLS_SHOWN = 4;

    private final GameServices game;
    private final List<Kind> kinds;
    private final Luck luck;
    private final Map<Goal, Failure> failures;
    private final Map<Goal, RuleReferee> referees = new EnumMap<>(Goal.class);
    private final Staging staging;
    private final Deque<Supplier<String>> lastCalls = new ArrayDeque<>();
    private int tick;
    private boolean wasAssembled;

    /** {@code kinds} are as {@link Scene#of} takes them. The round adds each rule's first failure to {@code failures}. */
    RefereedRound(Brief brief, GameServices game, List<Kind> kinds, Luck luck, Map<Goal, Failure> failures) {
        this.game = game;
        this.kinds = kinds;
        this.luck = luck;
        this.failures = failures;
        ShotReferee shots = new ShotReferee(brief.field(), brief.weapon(), kinds.get(1));
        PrizeReferee prizes = new PrizeReferee(brief.field(), brief.prize());
        referees.put(Goal.MOVES, new MoveReferee(brief.field(), brief.movement()));
        referees.put(Goal.SHOTS, shots);
        referees.put(Goal.PRIZES, prizes);
        referees.put(Goal.SCORES, new ScoreReferee(brief.reward(), shots, prizes));
        staging = new Staging(brief, luck, shots, prizes);
    }

    /** Throws {@link StudentFault} if the game breaks down. */
    void play(Play play, int players, int ticks) {
        RoundInputs inputs = new RoundInputs(luck, players);
        int seed = luck.between(1, Budgets.LARGEST_SEED);
        note(() -> "start(" + players + ", seed)");
        Scene first = Scene.of(game.start(players, seed, selections()), kinds);
        judge(referee -> referee.started(first));
        Scene scene = first;
        for (tick = 1; tick <= ticks && !failures.keySet().containsAll(Goal.RULES); tick++) {
            List<GameServices.Turn> turns = play == Play.SCRIPTED ? inputs.scripted(tick) : inputs.random();
            if (play == Play.STAGED && !failures.containsKey(Goal.MOVES)) {
                scene = rearrange(scene, staging.beforeTurns(scene, turns));
            }
            scene = act(scene, turns);
            if (play == Play.STAGED) {
                // The fields of a shot that broke its rule may hold anything.
                List<Thing> shots = failures.containsKey(Goal.SHOTS) ? List.of() : scene.shots();
                scene = rearrange(
                        scene,
                        staging.beforeAdvance(new Scene(scene.players(), shots, scene.prizes(), scene.scores())));
            }
            scene = advance(scene);
        }
    }

    private List<GameServices.Selection> selections() {
        return kinds.stream()
                .map(kind ->
                        new GameServices.Selection(kind.name().equals(Movement.KIND) ? "" : kind.name(), kind.fields()))
                .toList();
    }

    private Scene act(Scene first, List<GameServices.Turn> turns) {
        List<GameServices.Sighting> sightings = game.act(turns);
        Scene scene = first;
        for (int index = 0; index < turns.size(); index++) {
            GameServices.Turn turn = turns.get(index);
            Scene before = scene;
            Scene after = Scene.of(sightings.get(index), kinds);
            note(() -> "act(state, " + turn.player() + ", " + RoundInputs.describe(turn.input()) + ")");
            judge(referee -> referee.acted(before, turn, after));
            scene = after;
        }
        return scene;
    }

    private Scene advance(Scene before) {
        Scene after = Scene.of(game.advance(), kinds);
        note(() -> "advance(state)");
        judge(referee -> referee.advanced(before, after));
        return after;
    }

    private Scene rearrange(Scene before, List<GameServices.Placement> placements) {
        if (placements.isEmpty()) {
            return before;
        }
        Scene after = Scene.of(game.rearrange(placements), kinds);
        wasAssembled = true;
        note(() -> "assemble(things, start), with "
                + placements.stream()
                        .map(place -> "thing " + place.id() + " put at (" + place.x() + ", " + place.y() + ")")
                        .collect(joining(", ")));
        judge(referee -> {
            List<Thing> expected = new ArrayList<>(referee.subjectIn(before));
            placements.forEach(place ->
                    expected.replaceAll(thing -> thing.id() == place.id() ? thing.at(place.x(), place.y()) : thing));
            return RuleReferee.unchanged(
                    expected,
                    referee.subjectIn(after),
                    "lost-in-assemble",
                    "assemble must read back every thing that it is given, with its x, y and fields.");
        });
        return after;
    }

    private void note(Supplier<String> call) {
        int now = tick;
        lastCalls.add(() -> "tick " + now + ": " + call.get());
        if (lastCalls.size() > CALLS_SHOWN) {
            lastCalls.remove();
        }
    }

    private void judge(Function<RuleReferee, Optional<Failure>> step) {
        referees.forEach((goal, referee) -> {
            if (!failures.containsKey(goal)) {
                step.apply(referee).ifPresent(breach -> RuleCheck.fail(failures, goal, withCalls(breach)));
            }
        });
    }

    private Failure withCalls(Failure breach) {
        return new Failure(
                breach.mistake(),
                breach.expected(),
                breach.actual(),
                breach.cause()
                        + (wasAssembled
                                ? " Or a number that is in no thing was lost, since this round calls assemble."
                                : ""),
                Optional.empty(),
                lastCalls.stream().map(Supplier::get).toList(),
                "");
    }
}
