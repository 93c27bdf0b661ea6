package synclab.stage.internal.tracks;

import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** Bounds the memory and time that recording a run takes. */
public final class RecordingLimit {
    /** Ticks, times the work in each. */
    private static final long BUDGET = 4_000_000;

    private static final int MAX_TICKS = 40_000;

    private RecordingLimit() {}

    /** The most ticks of a scenario that are recorded. */
    public static int ticksOf(Scenario scenario) {
        int players = scenario.players().size();
        int work = players + players * players / 2 + scenario.get(Settings.COINS) + 2 * scenario.get(Settings.UNITS);
        return (int) Math.min(MAX_TICKS, BUDGET / work);
    }
}
