package synclab.ui;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Settings;

/**
 * Lets the student be player 1 in both engines at once. The keys are written into the scenario as they
 * are pressed, so what was played is an ordinary scenario, and runs headless to the same digest.
 */
final class KeyboardPlay {
    private final Workbench workbench;
    private final Playback playback;
    private final BooleanProperty active = new SimpleBooleanProperty();

    private KeyRecorder recorder = new KeyRecorder();
    private @Nullable Runs earlierRuns;

    KeyboardPlay(Workbench workbench, Playback playback) {
        this.workbench = workbench;
        this.playback = playback;
        playback.beforeSeek(this::stop);
    }

    ReadOnlyBooleanProperty active() {
        return active;
    }

    void toggle() {
        if (active.get()) {
            stop();
        } else {
            start();
        }
    }

    /** Leaves the keys, and the processor, to a real game. */
    void standDown() {
        stop();
        playback.pause();
    }

    void press(Input input) {
        if (active.get() && recorder.press(input, nextMillis())) {
            writeKeys();
        }
    }

    void release(Input input) {
        if (recorder.release(input, nextMillis())) {
            writeKeys();
        }
    }

    void releaseAll() {
        if (recorder.releaseAll(nextMillis())) {
            writeKeys();
        }
    }

    /** Runs the engines up to the playhead. */
    void catchUp() {
        liveRuns().ifPresent(runs -> {
            runs.all().forEach(recording -> recording.simulation().steer(recorder.keys()));
            runs.advanceTo(playback.nowMicros(), () -> false);
            if (runs.isOver() || runs.cutShort()) {
                stop();
            }
        });
    }

    /** Ends the game with the inputs given so far, and runs it again to let it settle. */
    void stop() {
        if (!active.get()) {
            return;
        }
        releaseAll();
        int given = liveRuns().stream()
                .flatMap(runs -> runs.all().stream())
                .mapToInt(Recording::mostInputs)
                .max()
                .orElse(0);
        active.set(false);
        playback.pause();
        // One more than anyone gave, so that nobody's past changes by having run out of inputs.
        workbench.endLive(workbench.scenario().playedWith(recorder.keys(), given + 1));
    }

    private void start() {
        workbench
                .tryEdit(scenario -> scenario.playedWith(Keys.NONE, Runs.tickLimit(scenario) / 2))
                .ifPresent(played -> {
                    playback.seek(0);
                    recorder = new KeyRecorder();
                    earlierRuns = workbench.runs().get();
                    Supplier<String> label = () -> Messages.get("scenario.played", played.get(Settings.NAME));
                    workbench.goLive(workbench.library().add(label, played, false));
                    active.set(true);
                    playback.play();
                });
    }

    private void writeKeys() {
        workbench.replace(workbench
                .scenario()
                .playedWith(recorder.keys(), workbench.scenario().get(Settings.TICKS)));
    }

    /** The engines have run up to the playhead, so a key can only count from just after it. */
    private long nextMillis() {
        return playback.nowMicros() / 1000 + 1;
    }

    private Optional<Runs> liveRuns() {
        return Optional.ofNullable(workbench.runs().get())
                .filter(runs -> active.get() && runs.live() && runs != earlierRuns);
    }
}
