package synclab.ui.internal.recording;

import java.util.List;
import java.util.stream.Stream;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.ui.internal.words.Messages;

/**
 * Something worth stopping at, which can explain itself with its own numbers.
 *
 * @param players whose screens show it; the first is whom it is about
 * @param variant chooses among the kind's explanations; empty for the usual one
 * @param details the messages' arguments from {1} on, as {0} is the first player; for {@link Kind#NAMED}, from {0} on
 */
public record Incident(
        long micros, Engine engine, Kind kind, List<Integer> players, String variant, List<Object> details) {
    /** In lower case, a kind's name is part of its style class and of the keys of its messages. */
    public enum Kind {
        STALL("‖"),
        CORRECTION("◆"),
        DESYNC("✗"),
        DIAGNOSIS("≠"),
        ROLLBACK("↺"),
        SKIP("«"),
        DELAY("↕"),
        STARVED("○"),
        NO_INPUT("▽"),
        HIT("◎"),
        MISS("◌"),
        REFUSED("⊘"),
        ILLEGAL("!"),
        JOIN("+"),
        LEAVE("−"),
        CAUGHT_UP("»"),
        DOWN("✗"),
        UP("◇"),
        CALL("●"),
        FORBIDDEN("⊘"),
        BLOCKED("‖"),
        RESEND("↻"),
        DROPPED("✂"),
        QUEUE_FULL("▼"),
        OVERFLOW("▽"),
        CORRUPT("↯"),
        REJECTED("⊘"),
        FOOLED("✎"),
        /** Any {@link TraceEvent.Named}. The incident's variant is the event's name. */
        NAMED("•");

        public final String mark;

        Kind(String mark) {
            this.mark = mark;
        }

        /** Whether it happens too often to list, unless a lens that explains it is open. */
        public boolean isRoutine() {
            return this == NO_INPUT || this == RESEND || this == QUEUE_FULL || this == OVERFLOW;
        }

        /** Whether any slow link causes it, so that it says nothing of what the scenario is about. */
        public boolean isEveryday() {
            return this == STALL || this == CORRECTION;
        }

        /** Whether it spoils the game, and so is listed whichever lenses are open. */
        public boolean isGrave() {
            return this == DESYNC || this == DIAGNOSIS;
        }

        public String key() {
            return "event." + Messages.keyOf(this);
        }
    }

    /** A few words, for the list. */
    public String summary() {
        return kind == Kind.NAMED ? sayNamed("summary") : say(kind.key() + ".summary");
    }

    public String explanation() {
        if (kind == Kind.NAMED) {
            return sayNamed("explanation");
        }
        return say(kind.key() + ".explanation" + (variant.isEmpty() ? "" : "." + variant));
    }

    private String sayNamed(String part) {
        return Messages.get("event." + variant + "." + part, details.toArray());
    }

    private String say(String key) {
        return Messages.get(
                key, Stream.concat(Stream.of(players.get(0)), details.stream()).toArray());
    }
}
