package synclab.runner.internal.causes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import synclab.runner.TraceEvent;

/** A field of a player that a client predicted wrongly. A cause has it as two facts, such as {@code predicted.health}. */
public record WrongField(String name, long predicted, long authoritative) {
    private static final String PREDICTED = "predicted.";
    private static final String AUTHORITATIVE = "authoritative.";

    /** In the order that the game declares them, and then x and y. */
    public static List<WrongField> allIn(TraceEvent.Cause cause) {
        return cause.facts().entrySet().stream()
                .filter(fact -> fact.getKey().startsWith(PREDICTED))
                .map(fact -> {
                    String name = fact.getKey().substring(PREDICTED.length());
                    return new WrongField(
                            name,
                            fact.getValue(),
                            Objects.requireNonNull(cause.facts().get(AUTHORITATIVE + name)));
                })
                .toList();
    }

    public boolean isPlace() {
        return name.equals("x") || name.equals("y");
    }

    void addTo(Map<String, Long> facts) {
        facts.put(PREDICTED + name, predicted);
        facts.put(AUTHORITATIVE + name, authoritative);
    }
}
