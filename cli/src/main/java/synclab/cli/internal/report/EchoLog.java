package synclab.cli.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import synclab.core.World;
import synclab.runner.NodeNames;
import synclab.runner.TraceEvent;

/** The echo engine has no world to draw, so {@code --verbose} prints a line for each echo and each mishap. */
final class EchoLog implements TickReport {
    private final List<String> lines = new ArrayList<>();

    @Override
    public void accept(TraceEvent event) {
        describe(event)
                .ifPresent(what -> lines.add(String.format(
                        Locale.ROOT, "%7d ms  %-7s  %s", event.micros() / 1000, NodeNames.of(event.node()), what)));
    }

    @Override
    public List<String> takeLines(long tick, World start) {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }

    private static Optional<String> describe(TraceEvent event) {
        if (event instanceof TraceEvent.Echoed echo) {
            return Optional.of("echo " + echo.number() + " took " + (echo.roundTripMicros() + 500) / 1000 + " ms");
        } else if (event instanceof TraceEvent.Packet packet
                && packet.arrivalMicros().isEmpty()) {
            return Optional.of("sends a packet that is LOST");
        }
        return event instanceof TraceEvent.Net net ? NetNotes.on(net.event()) : Optional.empty();
    }
}
