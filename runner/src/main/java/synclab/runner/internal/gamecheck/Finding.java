package synclab.runner.internal.gamecheck;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import synclab.core.game.Thing;
import synclab.core.internal.engine.GameFault;
import synclab.runner.internal.gamecheck.code.Snapshot;
import synclab.runner.internal.loading.GameCode;
import synclab.runner.internal.measure.WorldFields;

/**
 * One thing that is wrong with a game.
 *
 * @param place such as {@code Pong.java:40}
 * @param cause what the game does, in a sentence or two
 * @param javaField such as {@code State.players[].vy}
 * @param frame the frame in which it showed. Frame 0 is the start.
 */
public record Finding(
        Problem problem,
        String place,
        String cause,
        Optional<String> javaField,
        OptionalInt frame,
        Optional<Symptom> symptom,
        String fix) {
    /** A fault's message ends with its innermost line, and those that it was called from. */
    private static final Pattern PLACE_AT_END = Pattern.compile("\\(([^(),]+:\\d+)([^()]*)\\)$");

    /**
     * The first number that came out in two ways.
     *
     * @param thing its kind and id, such as {@code ball 100}
     */
    public record Symptom(int frame, String thing, String field, String first, String second, String text) {
        /** Empty if the things agree. The two phrases say where each value was seen, as in "on one machine". */
        static Optional<Symptom> between(
                int frame, List<Thing> first, String whereFirst, List<Thing> second, String whereSecond) {
            return all(frame, first, whereFirst, second, whereSecond).stream().findFirst();
        }

        static List<Symptom> all(
                int frame, List<Thing> first, String whereFirst, List<Thing> second, String whereSecond) {
            if (first.equals(second)) {
                return List.of();
            }
            return WorldFields.differences(first, second).stream()
                    .map(found -> of(frame, found, whereFirst, whereSecond))
                    .toList();
        }

        /** Whether a Java field went through the same two values, and so is probably where this one is kept. */
        boolean matches(Snapshot.Difference difference) {
            return first.equals(difference.first()) && second.equals(difference.second());
        }

        boolean isOfPresence() {
            return field.equals("present") && (first.equals("true") || first.equals("false"));
        }

        private static Symptom of(int frame, WorldFields.Difference found, String whereFirst, String whereSecond) {
            String thing = found.field().kind() + " " + found.field().number();
            String text = switch (found.first()) {
                case "true" -> thing + " exists " + whereFirst + ", but not " + whereSecond;
                case "false" -> thing + " exists " + whereSecond + ", but not " + whereFirst;
                default ->
                    thing + "'s " + found.field().name() + " is " + found.first() + " " + whereFirst + ", but "
                            + found.second() + " " + whereSecond;
            };
            return new Symptom(frame, thing, found.field().name(), found.first(), found.second(), text);
        }
    }

    Finding(Problem problem, String place, String cause) {
        this(problem, place, cause, Optional.empty(), OptionalInt.empty(), Optional.empty(), problem.fix());
    }

    /** The situation, if there is one, is the start of a sentence that the fault's message ends. */
    static Finding of(Problem problem, String situation, GameFault fault, GameCode code) {
        String message = StringUtils.capitalize(situation + fault.getMessage());
        Matcher place = PLACE_AT_END.matcher(message);
        if (!place.find()) {
            return new Finding(problem, code.placeOf(""), message);
        }
        String cause = place.group(2).isEmpty() ? message.substring(0, place.start()) : message;
        return new Finding(problem, place.group(1), StringUtils.stripEnd(cause, " .") + ".");
    }

    Finding at(String newPlace) {
        return new Finding(problem, newPlace, cause, javaField, frame, symptom, fix);
    }

    /** Adds a sentence to the cause, and replaces the problem's usual fix. */
    Finding explained(String moreCause, String ownFix) {
        return new Finding(problem, place, cause + " " + moreCause, javaField, frame, symptom, ownFix);
    }

    Finding about(String field) {
        return new Finding(problem, place, cause, Optional.of(field), frame, symptom, fix);
    }

    Finding inFrame(int number) {
        return new Finding(problem, place, cause, javaField, OptionalInt.of(number), symptom, fix);
    }

    Finding showing(Optional<Symptom> shown) {
        return shown.isEmpty()
                ? this
                : new Finding(
                        problem,
                        place,
                        cause,
                        javaField,
                        OptionalInt.of(shown.get().frame()),
                        shown,
                        fix);
    }
}
