package synclab.ui.internal.model;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import synclab.runner.Parts;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.viewing.WatchList;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.recording.RecordedRuns;

/**
 * The scenario as it was before the user last moved a control, which the charts draw as a ghost. Any other change of the
 * scenario forgets it, so that the ghost never differs from the run in more than the one setting that its label names.
 */
public final class Baseline {
    /** The earlier runs, and the value that the setting had in them. */
    public record EarlierRuns(RecordedRuns runs, String value) {}

    private record Origin(Scenario scenario, Supplier<String> value) {}

    private final ScenarioModel model;
    private final Parts parts;
    private final LatestRequest<RecordedRuns> rerun = new LatestRequest<>("baseline");
    private @Nullable Origin origin;
    private @Nullable RecordedRuns recorded;
    private boolean editing;

    Baseline(ScenarioModel model, Parts parts) {
        this.model = model;
        this.parts = parts;
    }

    /**
     * Edits the scenario for a control, as {@link ScenarioModel#edit} does.
     *
     * @param value writes what the control showed before this edit
     * @param sameGesture whether this edit goes on with the drag that made the last one, which keeps that one's baseline
     */
    public boolean edit(UnaryOperator<Scenario> change, Supplier<String> value, boolean sameGesture) {
        Origin before = new Origin(model.scenario(), value);
        editing = true;
        boolean accepted = model.edit(change);
        editing = false;
        if (accepted && !sameGesture) {
            forget();
            origin = before;
            recorded = model.runs().get();
        }
        return accepted;
    }

    /**
     * Returns the earlier runs of the same engines and players as these. If they have not been recorded, it returns
     * nothing, records them in the background, and then runs the action, unless it has been asked again.
     */
    public Optional<EarlierRuns> beside(RecordedRuns shown, Runnable whenRecorded) {
        rerun.cancel();
        Origin wanted = origin;
        // In keyboard play an edit changes only what is to come, so there is no earlier run to compare with.
        if (wanted == null || shown.live() || wanted.scenario().equals(shown.scenario())) {
            return Optional.empty();
        }
        if (recorded != null
                && !recorded.live()
                && recorded.scenario().equals(wanted.scenario())
                && recorded.watchList().equals(shown.watchList())) {
            return Optional.of(new EarlierRuns(recorded, wanted.value().get()));
        }
        // A student's JVM answers one call at a time, so it cannot serve a second run beside the model's.
        if (parts.equals(Parts.STANDARD)) {
            record(wanted.scenario(), shown.watchList(), whenRecorded);
        }
        return Optional.empty();
    }

    void scenarioChanged() {
        if (!editing) {
            forget();
        }
    }

    void takeOver(Baseline earlier) {
        origin = earlier.origin;
        recorded = earlier.recorded;
    }

    void close() {
        rerun.cancel();
    }

    private void record(Scenario scenario, WatchList watchList, Runnable whenRecorded) {
        rerun.ask(
                cancelled -> {
                    RecordedRuns runs = new RecordedRuns(scenario, parts, watchList, false);
                    runs.advanceTo(Long.MAX_VALUE, cancelled);
                    return runs;
                },
                runs -> {
                    recorded = runs;
                    whenRecorded.run();
                },
                // The earlier scenario may not run on these engines, or fit in memory. The charts then have no ghost.
                failure -> forget());
    }

    private void forget() {
        rerun.cancel();
        origin = null;
        recorded = null;
    }
}
