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
        if (stream == null) {
            return packets.stream()
                    .filter(packet -> packet.usableMicros() > micros)
                    .findFirst()
                    .map(Sending::blame);
        }
        return stream.gapAt(micros)
                .filter(gap -> gap.start() < end)
                .map(gap -> gap.end() > start || packets.contains(gap.first())
                        ? gap.first().blame()
                        : gap.first().blameForBlocking());
    }
}
