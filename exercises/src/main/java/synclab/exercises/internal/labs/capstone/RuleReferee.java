package synclab.exercises.internal.labs.capstone;

import java.util.List;
import java.util.Optional;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;
import synclab.exercises.labs.Failure;

/**
 * Follows one round, and judges each step by one rule of the brief. It works from what the game itself showed before the
 * step, so a mistake under one rule costs nothing under another. Each method returns the breach that it saw, if any.
 */
interface RuleReferee {
    /** The things that the rule is about. */
    List<Thing> subjectIn(Scene scene);

    Optional<Failure> started(Scene scene);

    Optional<Failure> acted(Scene before, GameServices.Turn turn, Scene after);

    Optional<Failure> advanced(Scene before, Scene after);

    /** The breach, if a step changed things that it must leave alone. */
    static Optional<Failure> unchanged(List<Thing> before, List<Thing> after, String mistake, String cause) {
        return before.equals(after)
                ? Optional.empty()
                : Optional.of(Failure.of(
                        mistake,
                        Scene.describe(Scene.without(before, after)),
                        Scene.describe(Scene.without(after, before)),
                        cause));
    }
}
