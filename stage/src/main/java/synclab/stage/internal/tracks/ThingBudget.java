package synclab.stage.internal.tracks;

import synclab.core.World;
import synclab.runner.TraceEvent;

/** Bounds the memory that one recording's worlds take. How many things a game will make cannot be known beforehand. */
public final class ThingBudget {
    /** Things, summed over every world that is kept. */
    private static final long MOST = 1_500_000;

    private long kept;
    private int newestCount;

    /** Counts the world of an event that is being kept, if it has one. */
    public void add(TraceEvent event) {
        if (event instanceof TraceEvent.Frame frame) {
            newestCount = countIn(frame.world());
            kept += newestCount;
        } else if (event instanceof TraceEvent.Snapshot snapshot) {
            kept += countIn(snapshot.world());
        } else if (event instanceof TraceEvent.Replayed step) {
            kept += countIn(step.after());
        }
    }

    public boolean isSpent() {
        return kept > MOST;
    }

    /** How many things the newest frame has. */
    public int newestCount() {
        return newestCount;
    }

    /** The grid game's size is known from its settings: see {@link RecordingLimit}. */
    private static int countIn(World world) {
        return world.game().map(game -> game.things().size()).orElse(0);
    }
}
