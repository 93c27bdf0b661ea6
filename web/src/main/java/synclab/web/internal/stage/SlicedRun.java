package synclab.web.internal.stage;

import java.util.List;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.links.BrowserLimits;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRun;
import synclab.web.internal.dom.Browser;

/** A run that is recorded a few milliseconds at a time, since a page has one thread and must never freeze. */
public final class SlicedRun {
    /** No list of limits foresees every slow scenario, so a run is also given up after a few ticks that are this slow. */
    private static final double SLOW_TICK_MILLIS = 250;

    private static final int MOST_SLOW_TICKS = 3;

    /** The browser compiles the engines as they are first used, which makes any run start slowly. */
    private static final int COLD_TICKS = 3;

    /** A busy device makes any run stumble now and then, so this many quick ticks in a row wipe the count. */
    private static final int QUICK_TICKS_TO_FORGIVE = 20;

    /** A recording grows by up to 20 MB for each second of work, so this also bounds its memory. */
    private static final double MOST_WORK_MILLIS = 30_000;

    private final StageRun run;
    private int ticks;
    private int slowTicks;
    private int quickTicks;
    private double workMillis;

    /** The scenario must be within the {@link BrowserLimits}. */
    public SlicedRun(Scenario scenario, List<RowKind> rows, int subject) {
        run = new StageRun(scenario, rows, subject);
    }

    public StageRun run() {
        return run;
    }

    public boolean isGivenUp() {
        return (slowTicks >= MOST_SLOW_TICKS || workMillis > MOST_WORK_MILLIS) && !run.isComplete();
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
            countTick(now - before);
        }
    }

    private void countTick(double millis) {
        workMillis += millis;
        if (++ticks > COLD_TICKS && millis > SLOW_TICK_MILLIS) {
            slowTicks++;
            quickTicks = 0;
        } else if (++quickTicks >= QUICK_TICKS_TO_FORGIVE) {
            slowTicks = 0;
        }
    }
}
