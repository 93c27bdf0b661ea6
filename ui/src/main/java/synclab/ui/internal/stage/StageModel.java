package synclab.ui.internal.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.keys.KeyRecorder;
import synclab.stage.internal.messages.Refusals;
import synclab.stage.internal.messages.Units;
import synclab.stage.internal.recording.RowKind;
import synclab.stage.internal.recording.StageRecording;
import synclab.stage.internal.recording.StageRun;
import synclab.stage.internal.viewing.StageFocus;
import synclab.ui.internal.kit.Banner;
import synclab.ui.internal.kit.LatestRequest;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.model.ScenarioModel;

/**
 * The stage's run of the current scenario. After a change it runs only up to the playhead, shows that, and then records
 * the rest a little in each frame.
 */
public final class StageModel {
    /** A run that has not reached the playhead after this long goes on in the background, to keep the window alive. */
    private static final long LONGEST_WAIT_NANOS = 40_000_000;

    /** How much of each frame goes into recording the rest of the run. */
    private static final long SLICE_NANOS = 2_000_000;

    /** The frames that first show a new run have enough to do. */
    private static final int UNDISTURBED_FRAMES = 2;

    private final ScenarioModel model;
    private final Playback playback;
    private final Banner banner;
    private final ObjectProperty<@Nullable StageRun> run = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable StageGuide> guide = new SimpleObjectProperty<>();
    private final BooleanProperty awaited = new SimpleBooleanProperty();
    private final LatestRequest<StageRun> background = new LatestRequest<>("stage");
    private final List<Runnable> whenComplete = new ArrayList<>();
    private final AnimationTimer recorder = new AnimationTimer() {
        @Override
        public void handle(long nanos) {
            if (++framesSinceShown > UNDISTURBED_FRAMES) {
                recordMore();
            }
        }
    };
    private KeyRecorder keys = new KeyRecorder(ControlScheme.GRID);
    private boolean active;
    private boolean stale;
    private boolean recording;
    private int framesSinceShown;

    public StageModel(ScenarioModel model, Playback playback, Banner banner) {
        this.model = model;
        this.playback = playback;
        this.banner = banner;
        guide.addListener((property, old, next) -> rerun());
    }

    /** The newest run; null until the first. */
    public ReadOnlyObjectProperty<@Nullable StageRun> run() {
        return run;
    }

    /** Null when neither the tour nor a lesson is in charge. */
    public ObjectProperty<@Nullable StageGuide> guide() {
        return guide;
    }

    /** Whether the run on screen is out of date. */
    public ReadOnlyBooleanProperty awaited() {
        return awaited;
    }

    /** Whether the run on screen is out of date, or has not been recorded to its end. */
    public boolean isBusy() {
        return awaited.get() || recording;
    }

    /** Runs the action once the newest run has been recorded to its end. */
    public void whenComplete(Runnable action) {
        if (active && !isBusy()) {
            action.run();
        } else {
            whenComplete.add(action);
        }
    }

    boolean isSteered() {
        StageGuide current = guide.get();
        return current != null && current.focus().isSteered();
    }

    void start() {
        active = true;
        model.divertReruns(this::rerun);
        rerun();
    }

    void stop() {
        active = false;
        background.cancel();
        recorder.stop();
        recording = false;
        awaited.set(false);
    }

    /** Changes the keys that are down, from just after the playhead. */
    void steer(BiConsumer<KeyRecorder, Long> change) {
        change.accept(keys, playback.nowMicros() / 1000 + 1);
    }

    /** Makes sure that the run reaches the playhead, and returns it. */
    Optional<StageRun> catchUp() {
        StageRun current = run.get();
        if (current != null && !awaited.get()) {
            if (isSteered()) {
                current.rows().forEach(row -> row.simulation().steer(keys.keys()));
            }
            current.advanceTo(playback.nowMicros(), () -> false);
            if (isSteered() && current.isComplete()) {
                rerun();
            }
        }
        return Optional.ofNullable(current);
    }

    /** One action may change the scenario and the engines in turn, so the run waits until that action is over. */
    private void rerun() {
        if (active && !stale) {
            stale = true;
            awaited.set(true);
            recorder.stop();
            background.cancel();
            Platform.runLater(this::runToPlayhead);
        }
    }

    private void runToPlayhead() {
        stale = false;
        if (!active) {
            return;
        }
        if (isSteered()) {
            keys = new KeyRecorder(ControlScheme.of(model.scenario()));
            playback.seek(0);
        }
        if (!Games.choiceOf(model.scenario()).isBuiltIn()) {
            runWholeInBackground();
            return;
        }
        long playhead = playback.nowMicros();
        BooleanSupplier tooLong = after(LONGEST_WAIT_NANOS);
        StageRun fresh;
        try {
            fresh = new StageRun(
                    model.scenario(), focus().rows(), model.watchList().subject());
        } catch (BadInput refusal) {
            showFailure(refusal);
            return;
        }
        fresh.advanceTo(playhead, tooLong);
        if (fresh.isComplete() || fresh.endMicros() >= playhead) {
            show(fresh);
            return;
        }
        background.ask(
                cancelled -> {
                    fresh.advanceTo(playhead, cancelled);
                    return fresh;
                },
                this::show);
    }

    /** One call into a user's game may take seconds, so none of its run is made on the JavaFX thread. */
    private void runWholeInBackground() {
        Scenario scenario = model.scenario();
        List<RowKind> rows = focus().rows();
        int subject = model.watchList().subject();
        background.ask(
                cancelled -> {
                    StageRun fresh = new StageRun(scenario, rows, subject);
                    fresh.advanceTo(Long.MAX_VALUE, cancelled);
                    return fresh;
                },
                this::show,
                this::showFailure);
    }

    private void showFailure(Throwable failure) {
        awaited.set(false);
        model.showFailure(failure);
    }

    /** What the guide has the stage show, or else the whole of the engines that the user has chosen. */
    StageFocus focus() {
        StageGuide current = guide.get();
        return current != null
                ? current.focus()
                : StageFocus.whole(model.watchList().rows());
    }

    private void show(StageRun fresh) {
        recording = !isSteered();
        awaited.set(false);
        run.set(fresh);
        if (recording) {
            framesSinceShown = 0;
            recorder.start();
        } else {
            playback.setRun(0, fresh.tick(), true);
            runWaitingActions();
        }
    }

    private void recordMore() {
        StageRun current = requireNonNull(run.get());
        current.advanceTo(Long.MAX_VALUE, after(SLICE_NANOS));
        playback.follow(current);
        if (current.isComplete()) {
            recorder.stop();
            recording = false;
            if (current.rows().stream().anyMatch(StageRecording::isCutShort)) {
                banner.showNote(Units.cutShort(
                        current.endMicros(), current.rows().stream().map(StageRecording::things)));
            }
            Refusals.ofRuns(current.rows().stream().map(StageRecording::simulation))
                    .ifPresent(banner::showError);
            runWaitingActions();
        }
    }

    private void runWaitingActions() {
        List<Runnable> waiting = List.copyOf(whenComplete);
        whenComplete.clear();
        waiting.forEach(Runnable::run);
    }

    private static BooleanSupplier after(long nanos) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start > nanos;
    }
}
