package synclab.web.internal.stage;

import java.util.List;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRun;
import synclab.web.internal.dom.Browser;

/** A run that is recorded a few milliseconds at a time, since a page has one thread and must never freeze. */
public final class SlicedRun {
    /**
     * Each player's machine moves every thing in each tick, and a tick cannot be split. This many moves take about 50 ms
     * on a slow laptop.
     */
    private static final int MOST_MOVES_IN_A_TICK = 12_000;

    /** No list of limits foresees every slow scenario, so a run is also given up after a few ticks that are this slow. */
    private static final double SLOW_TICK_MILLIS = 250;

    private static final int MOST_SLOW_TICKS = 3;

    private final StageRun run;
    private int slowTicks;

    /** The scenario must be one that {@link #fits}. */
    public SlicedRun(Scenario scenario, List<RowKind> rows, int subject) {
        run = new StageRun(scenario, rows, subject);
    }

    public static boolean fits(Scenario scenario) {
        int players = scenario.players().size();
        return players * (players + thingsIn(scenario)) <= MOST_MOVES_IN_A_TICK;
    }

    static int thingsIn(Scenario scenario) {
        return scenario.get(Settings.UNITS) + scenario.get(Settings.COINS);
    }

    public StageRun run() {
        return run;
    }

    public boolean isGivenUp() {
        return slowTicks >= MOST_SLOW_TICKS;
    }

    /** Whether no more of it will be recorded. */
    public boolean isOver() {
        return run.isComplete() || isGivenUp();
    }

    public boolean reaches(long micros) {
        return isOver() || run.endMicros() >= micros;
    }

    /** Records toward a moment, for about this long. */
    public void record(long micros, double forMillis) {
        double now = Browser.millis();
        double deadline = now + forMillis;
        while (!reaches(micros) && now < deadline) {
            run.advanceTo(Math.min(micros, run.endMicros() + run.tick().longestMicros()), () -> false);
            double before = now;
            now = Browser.millis();
            slowTicks += now - before > SLOW_TICK_MILLIS ? 1 : 0;
        }
    }
}
