package synclab.runner.internal.causes;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one game message first went out.
 *
 * @param packets the first sending of each of its parts
 * @param stream the ordered stream that it is in, from {@code start} up to {@code end}; null over raw UDP
 */
record Carrier(List<Sending> packets, @Nullable OrderedStream stream, long start, long end) {
    Sending last() {
        return packets.get(packets.size() - 1);
    }

    /** What keeps the message from its receiver at that moment. Empty if nothing does. */
    Optional<Finding> holdUpAt(long micros) {
        Optional<Finding> gap = Optional.ofNullable(stream)
                .flatMap(ordered -> ordered.gapAt(micros))
                .filter(missing -> missing.start() < end)
                .map(missing -> missing.end() > start || packets.contains(missing.first())
                        ? missing.first().blame()
                        : missing.first().blameForBlocking());
        // A stream can have no gap and still lack the message, because a congested sender resends stale segments empty.
        return gap.or(() -> packets.stream()
                .filter(packet -> packet.usableMicros() > micros)
                .findFirst()
                .map(Sending::blame));
    }
}
