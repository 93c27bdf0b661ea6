package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.labs.Criterion;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Words;

/** The lab's five checks. A variant has one promise from each, so every student has the same mix of easy and hard. */
enum Area {
    LOCKSTEP(1, Engine.LOCKSTEP, List.of(InputRing::drawn, LongWait::drawn)),
    ROLLBACK(2, Engine.ROLLBACK, List.of(DeepRollback::drawn, LongGuess::drawn)),
    INPUTS(3, Engine.STATESYNC, List.of(LongReplay::drawn, InputBurst::drawn)),
    SNAPSHOTS(4, Engine.STATESYNC, List.of(OldBaseline::drawn, LongExtrapolation::drawn)),
    SHOTS(5, Engine.STATESYNC, List.of(OldShot::drawn, MovedTarget::drawn));

    private static final int POINTS = 2;

    private final int number;
    private final Engine engine;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed, and its functions have no state.
    private final List<BiFunction<Luck, ClientGame, Promise>> pool;

    Area(int number, Engine engine, List<BiFunction<Luck, ClientGame, Promise>> pool) {
        this.number = number;
        this.engine = engine;
        this.pool = pool;
    }

    /** The number of its promise, its broken engine and its starter. */
    int number() {
        return number;
    }

    String key() {
        return Words.keyOf(this);
    }

    Engine engine() {
        return engine;
    }

    /** Such as {@code test3}. */
    String testName() {
        return "test" + number();
    }

    String fileName() {
        return testName() + ".toml";
    }

    /** Whether a file is named after this area's starter. */
    boolean isNamedIn(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).contains(testName());
    }

    Criterion criterion() {
        return new Criterion(key(), POINTS, "A test catches broken engine " + number());
    }

    Promise draw(Luck luck, ClientGame game) {
        return luck.oneOf(pool).apply(luck, game);
    }
}
