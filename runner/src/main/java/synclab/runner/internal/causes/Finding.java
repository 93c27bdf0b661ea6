package synclab.runner.internal.causes;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import synclab.core.Player;
import synclab.net.PacketId;
import synclab.runner.TraceEvent;

/** A cause while its facts are being gathered. */
final class Finding {
    private final CauseKind kind;
    private final Map<Fact, Long> facts = new EnumMap<>(Fact.class);
    private List<WrongField> wrongFields = List.of();

    Finding(CauseKind kind) {
        this.kind = kind;
    }

    CauseKind kind() {
        return kind;
    }

    /** The value, or 0 if there is no such fact. */
    long get(Fact fact) {
        return facts.getOrDefault(fact, 0L);
    }

    Finding copy() {
        Finding copy = new Finding(kind);
        copy.facts.putAll(facts);
        copy.wrongFields = wrongFields;
        return copy;
    }

    Finding with(Fact fact, long value) {
        facts.put(fact, value);
        return this;
    }

    Finding withKeys(int guessedButtons, int actualButtons) {
        return with(Fact.GUESSED, Fact.valueOfButtons(guessedButtons))
                .with(Fact.ACTUAL, Fact.valueOfButtons(actualButtons));
    }

    /** Adds each field in which the two differ. */
    Finding comparing(Player predicted, Player authoritative) {
        wrongFields = PlayerFields.differing(predicted, authoritative).stream()
                .map(name -> new WrongField(
                        name, PlayerFields.valueOf(predicted, name), PlayerFields.valueOf(authoritative, name)))
                .toList();
        return this;
    }

    /** Adds a duration, rounded up so that one which is longer than a whole number of milliseconds also reads so. */
    Finding withMillis(Fact fact, long micros) {
        return with(fact, (micros + 999) / 1000);
    }

    Finding pointingAt(TraceEvent.Packet packet) {
        PacketId id = packet.id();
        return with(Fact.PACKET_FROM, id.from())
                .with(Fact.PACKET_TO, id.to())
                .with(Fact.PACKET_MS, id.millis())
                .with(Fact.PACKET_INDEX, id.index());
    }

    TraceEvent.Cause explaining(TraceEvent event) {
        Map<String, Long> named = new LinkedHashMap<>();
        facts.forEach((fact, value) -> named.put(fact.key(), value));
        wrongFields.forEach(field -> field.addTo(named));
        return new TraceEvent.Cause(event.micros(), event.node(), kind.reason(), Collections.unmodifiableMap(named));
    }
}
