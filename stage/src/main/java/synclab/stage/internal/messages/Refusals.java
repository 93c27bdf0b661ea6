package synclab.stage.internal.messages;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.core.internal.engine.GameFault;
import synclab.runner.Simulation;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.scenario.BadInput;

/** Says why a file, an edit or an address was refused, in the user's language. */
public final class Refusals {
    private Refusals() {}

    /** The error with its file and line. One that has no {@link ErrorCode} is shown as it was written. */
    public static String explain(Throwable error) {
        return ErrorMessage.of(error).translated(Messages::find);
    }

    /** What a game's own code did wrong, if that is what caused this failure. */
    public static Optional<String> ofGame(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(GameFault.class::isInstance)
                .findFirst()
                .map(fault -> Messages.get("ownGame.fault", explain(fault)));
    }

    /** Why the first of these runs to fail did so: a fault in the game, or else in a student's class. */
    public static Optional<String> ofRuns(Stream<Simulation> runs) {
        return runs.filter(run -> run.failure().isPresent())
                .min(Comparator.comparingLong(Simulation::nowMicros))
                .flatMap(Refusals::ofRun);
    }

    private static Optional<String> ofRun(Simulation run) {
        return run.failure()
                .map(failure -> Messages.get(
                        failure instanceof GameFault ? "ownGame.stopped" : "partFailed",
                        Units.seconds(run.nowMicros()),
                        explain(failure)));
    }

    /**
     * An error's own advice is about the keys of a file. For an edit made with the controls, this gives advice about
     * the controls where there is some.
     */
    public static String explainEdit(BadInput error) {
        ErrorCode code = ErrorMessage.of(error).code();
        return Messages.get(
                "refusal", Messages.find("refusal." + Messages.keyOf(code)).orElseGet(() -> explain(error)));
    }
}
