package synclab.ui.internal.recording;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import synclab.core.internal.TickLength;
import synclab.runner.Parts;
import synclab.runner.Simulation;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.tracks.RecordingLimit;
import synclab.stage.internal.viewing.WatchList;

/** One scenario, recorded on the two engines that are shown. */
public final class RecordedRuns {
    private static final int TICKS_BETWEEN_CANCEL_CHECKS = 8;

    private final Scenario scenario;
    private final WatchList watchList;
    private final boolean live;
    private final boolean sideBySide;
    private final List<Recording> recordings;
    private long reachedMicros;

    public RecordedRuns(Scenario scenario, Parts parts, WatchList watchList, boolean live) {
        this.scenario = scenario;
        this.watchList = watchList;
        this.live = live;
        // Run the two engines in parallel, except with a student's JVM, which answers one call at a time, or in
        // keyboard play, whose steps are too small to gain from it.
        this.sideBySide = parts.equals(Parts.STANDARD) && !live;
        this.recordings = watchList.engines().stream()
                .map(engine -> new Recording(scenario.with(Settings.ENGINE, engine), parts, watchList))
                .toList();
    }

    /** Runs both engines up to a moment. After a cancellation they are left part way, and must be thrown away. */
    public void advanceTo(long micros, BooleanSupplier cancelled) {
        long target = Math.min(micros, limitMicros());
        (sideBySide ? recordings.parallelStream() : recordings.stream())
                .forEach(recording -> advance(recording, target, cancelled));
        reachedMicros = Math.max(reachedMicros, target);
    }

    public Scenario scenario() {
        return scenario;
    }

    public WatchList watchList() {
        return watchList;
    }

    /** If only one side of a desync is watched, returns a watch list that has both. */
    public Optional<WatchList> watchListForDesync() {
        return recordings.stream()
                .flatMap(recording -> recording.unwatchedDissenter().stream()
                        .map(peer -> watchList.including(recording.engine(), List.of(recording.subject().node, peer))))
                .findFirst();
    }

    /** Whether player 1 is at the keyboard, and the run is still being made. */
    public boolean live() {
        return live;
    }

    public List<Recording> all() {
        return recordings;
    }

    /** Returns the engines in the order of their columns. */
    public List<Engine> engines() {
        return recordings.stream().map(Recording::engine).toList();
    }

    public Recording of(Engine engine) {
        return recordings.stream()
                .filter(recording -> recording.engine() == engine)
                .findFirst()
                .orElseThrow();
    }

    public boolean isOver() {
        return recordings.stream().allMatch(recording -> recording.simulation().isOver());
    }

    /** Whether the scenario goes on beyond what the dashboard records. */
    public boolean cutShort() {
        return !isOver()
                && (reachedMicros == limitMicros()
                        || recordings.stream()
                                .anyMatch(recording -> recording.things().isSpent()));
    }

    public TickLength tick() {
        return Clocks.tickOf(scenario);
    }

    public long endMicros() {
        return recordings.stream()
                .mapToLong(recording -> recording.simulation().nowMicros())
                .max()
                .orElse(0);
    }

    /** The length of the charts' time axis. In keyboard play it grows in steps, to stay still in between. */
    public long spanMicros() {
        long step = 10_000_000;
        return live ? (endMicros() / step + 1) * step : Math.max(1, endMicros());
    }

    private void advance(Recording recording, long target, BooleanSupplier cancelled) {
        Simulation simulation = recording.simulation();
        long micros = reachedMicros;
        while (micros < target && !simulation.isOver() && !recording.things().isSpent() && !cancelled.getAsBoolean()) {
            micros = Math.min(target, micros + tick().microsOf(TICKS_BETWEEN_CANCEL_CHECKS));
            simulation.advanceTo(micros);
        }
    }

    private long limitMicros() {
        return tick().microsOf(RecordingLimit.ticksOf(scenario));
    }
}
