package synclab.ui.internal.recording;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.net.PacketId;
import synclab.runner.TraceEvent;
import synclab.runner.scenario.Engine;
import synclab.stage.internal.causes.Reasons;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.words.StageWords;

/**
 * Something worth stopping at, which can explain itself with its own numbers.
 *
 * @param players whose screens show it; the first is whom it is about
 * @param variant chooses among the kind's explanations; empty for the usual one
 * @param details the messages' arguments from {1} on, as {0} is the first player; for {@link Kind#NAMED}, from {0} on
 * @param cause why a stall, a correction or a rollback happened
 */
public record Incident(
        long micros,
        Engine engine,
        Kind kind,
        List<Integer> players,
        String variant,
        List<Object> details,
        Optional<TraceEvent.Cause> cause) {
    public Incident(
            long micros, Engine engine, Kind kind, List<Integer> players, String variant, List<Object> details) {
        this(micros, engine, kind, players, variant, details, Optional.empty());
    }

    /** In lower case, a kind's name is part of its style class and of the keys of its messages. */
    public enum Kind {
        STALL("‖"),
        CORRECTION("◆"),
        DESYNC("✗"),
        DIAGNOSIS("≠"),
        ROLLBACK("↺"),
        WORLD_REPAIR("↺"),
        SKIP("«"),
        DELAY("↕"),
        STARVED("○"),
        NO_INPUT("▽"),
        HIT("◎"),
        MISS("◌"),
        // These four have the names of the stage's kinds, and its words.
        PREDICTED("◇"),
        DENIED("⊘"),
        COVER("◎"),
        PEEK("»"),
        REFUSED("⊘"),
        ILLEGAL("!"),
        JOIN("+"),
        LEAVE("−"),
        CAUGHT_UP("»"),
        DOWN("✗"),
        UP("◇"),
        MAPPED("□"),
        EXPIRED("○"),
        NAT_DROP("⊠"),
        ROUTE("⇄"),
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

        /** Whether a player was shown something that then proved untrue. It is listed whichever lenses are open. */
        public boolean isLetDown() {
            return this == DENIED || this == COVER;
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
        String what = say(kind.key() + ".explanation" + (variant.isEmpty() ? "" : "." + variant));
        return cause.map(why ->
                        what + "\n" + Messages.get("event.why", Reasons.explain(why, StageWords.in(Messages.locale()))))
                .orElse(what);
    }

    /** The packet that a stall waited for. */
    public Optional<PacketId> packet() {
        return cause.flatMap(Reasons::packetOf);
    }

    Incident because(Optional<TraceEvent.Cause> why) {
        return new Incident(micros, engine, kind, players, variant, details, why);
    }

    private String sayNamed(String part) {
        return Messages.get("event." + variant + "." + part, details.toArray());
    }

    private String say(String key) {
        return Messages.get(
                key, Stream.concat(Stream.of(players.get(0)), details.stream()).toArray());
    }
}
