package synclab.cli.internal.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import synclab.cli.internal.console.Columns;
import synclab.core.Correction;
import synclab.core.Hash;
import synclab.core.Node;
import synclab.core.World;
import synclab.core.internal.inputs.InputText;
import synclab.runner.Cells;
import synclab.runner.NodeNames;
import synclab.runner.Opening;
import synclab.runner.TraceEvent;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** What {@code --verbose} prints for each tick: the first node's grid, and a row for every node. */
final class TickTable implements TickReport {
    private final Scenario scenario;
    private final boolean hasServer;
    private final int size;
    private final Map<Integer, TraceEvent.Frame> frames = new HashMap<>();
    private final Map<Integer, List<String>> notes = new HashMap<>();

    TickTable(Scenario scenario) {
        this.scenario = scenario;
        this.size = Opening.of(scenario).rules().size();
        this.hasServer = scenario.get(Settings.ENGINE) == Engine.STATESYNC;
    }

    @Override
    public void accept(TraceEvent event) {
        if (event instanceof TraceEvent.Frame frame) {
            frames.put(frame.node(), frame);
        } else {
            noteOn(event).ifPresent(notes.computeIfAbsent(event.node(), node -> new ArrayList<>())::add);
        }
    }

    @Override
    public List<String> takeLines(long tick, World start) {
        int firstNode = hasServer ? Node.SERVER : 1;
        World reference = frameOf(firstNode, start).world();
        List<List<String>> rows = new ArrayList<>();
        rows.add(
                hasServer
                        ? List.of("node", "frame", "hash", "predicted", "authoritative", "events")
                        : List.of("node", "frame", "hash", "own position", "events"));
        for (int node = firstNode; node <= start.playerCount(); node++) {
            rows.add(row(frameOf(node, start), reference));
        }
        notes.clear();

        List<String> grid = TextGrid.lines(reference, size);
        List<String> table = Columns.align(rows);
        List<String> lines = new ArrayList<>();
        lines.add(scenario.get(Settings.ENGINE).key() + ", tick " + tick + ", "
                + Clocks.tickOf(scenario).millisOf(tick) + " ms (grid: " + NodeNames.of(firstNode) + ")");
        lines.addAll(Columns.align(IntStream.range(0, Math.max(grid.size(), table.size()))
                .mapToObj(i -> List.of("", i < grid.size() ? grid.get(i) : "", i < table.size() ? table.get(i) : ""))
                .toList()));
        lines.add("");
        return lines;
    }

    private List<String> row(TraceEvent.Frame frame, World reference) {
        int node = frame.node();
        List<String> row = new ArrayList<>(List.of(
                NodeNames.of(node),
                String.valueOf(frame.frame()),
                Hash.hex(frame.world().hash())));
        if (node != Node.SERVER) {
            row.add(placeOf(frame.world(), node));
            if (hasServer) {
                row.add(placeOf(reference, node));
            }
            row.add(String.join("; ", notes.getOrDefault(node, List.of())));
        }
        return row;
    }

    private static String placeOf(World world, int player) {
        return world.has(player) ? Cells.format(world.position(player)) : "-";
    }

    private TraceEvent.Frame frameOf(int node, World start) {
        return frames.getOrDefault(node, new TraceEvent.Frame(0, node, 0, start));
    }

    private static Optional<String> noteOn(TraceEvent event) {
        if (event instanceof TraceEvent.InputGiven given) {
            return Optional.of("input " + given.number() + " " + InputText.of(given.buttons()));
        } else if (event instanceof TraceEvent.Wait wait) {
            return Optional.of("waits for " + NodeNames.of(wait.waitingFor()));
        } else if (event instanceof TraceEvent.HashCheck check) {
            return Optional.of("frame " + check.frame() + (check.matched() ? " matches" : " DIFFERS"));
        } else if (event instanceof TraceEvent.Rollback rollback) {
            return Optional.of("ROLLS BACK " + rollback.depth() + " to before frame " + rollback.firstFrame());
        } else if (event instanceof TraceEvent.Corrected corrected) {
            Correction correction = corrected.correction();
            return Optional.of("input " + correction.ack() + " CORRECTED by " + Cells.format(correction.size())
                    + ", replayed " + correction.replayed());
        }
        return event instanceof TraceEvent.Net net ? NetNotes.on(net.event()) : Optional.empty();
    }
}
