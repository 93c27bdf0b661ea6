package synclab.ui.internal.model;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import synclab.core.Input;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.keys.KeyRecorder;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;
import synclab.ui.internal.words.Messages;

/**
 * Lets the student be player 1 in both engines at once. The keys are written into the scenario as they
 * are pressed, so what was played is an ordinary scenario, and runs headless to the same digest.
 */
public final class KeyboardPlay {
    /** The keys that steer a player, here and in a real game. */
    public static final Map<KeyCode, Input> GAME_KEYS = Map.of(
            KeyCode.F,
            Input.FIRE,
            KeyCode.UP,
            Input.UP,
            KeyCode.DOWN,
            Input.DOWN,
            KeyCode.LEFT,
            Input.LEFT,
            KeyCode.RIGHT,
            Input.RIGHT);

    private final ScenarioModel model;
    private final Playback playback;
    private final BooleanProperty active = new SimpleBooleanProperty();

    private KeyRecorder recorder = new KeyRecorder();
    private @Nullable RecordedRuns earlierRuns;

    public KeyboardPlay(ScenarioModel model, Playback playback) {
        this.model = model;
        this.playback = playback;
        playback.beforeSeek(this::stop);
    }

    public ReadOnlyBooleanProperty active() {
        return active;
    }

    public void toggle() {
        if (active.get()) {
            stop();
        } else {
            start();
        }
    }

    /** Ends keyboard play and playback, so that a real game has the keys and the processor to itself. */
    public void stopAndPause() {
        stop();
        playback.pause();
    }

    public void press(Input input) {
        if (active.get() && recorder.press(input, nextMillis())) {
            writeKeys();
        }
    }

    public void release(Input input) {
        if (recorder.release(input, nextMillis())) {
            writeKeys();
        }
    }

    public void releaseAll() {
        if (recorder.releaseAll(nextMillis())) {
            writeKeys();
        }
    }

    /** Runs the engines up to the playhead. */
    public void catchUp() {
        liveRuns().ifPresent(runs -> {
            runs.all().forEach(recording -> recording.simulation().steer(recorder.keys()));
            runs.advanceTo(playback.nowMicros(), () -> false);
            if (runs.isOver() || runs.cutShort()) {
                stop();
            }
        });
    }

    /** Ends the game with the inputs given so far, and runs it again to let it settle. */
    public void stop() {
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
        // Allow one more input than any player gave. A player who ran out of inputs would act differently in the rerun.
        model.endLive(model.scenario().playedWith(recorder.keys(), given + 1));
    }

    private void start() {
        model.tryEdit(scenario -> scenario.playedWith(Keys.NONE, RecordedRuns.tickLimit(scenario) / 2))
                .ifPresent(played -> {
                    playback.seek(0);
                    recorder = new KeyRecorder();
                    earlierRuns = model.runs().get();
                    Supplier<String> label = () -> Messages.get("scenario.played", played.get(Settings.NAME));
                    model.goLive(model.library().add(label, played, false));
                    active.set(true);
                    playback.play();
                });
    }

    private void writeKeys() {
        model.replace(
                model.scenario().playedWith(recorder.keys(), model.scenario().get(Settings.TICKS)));
    }

    /** The engines have run up to the playhead, so a key can only count from just after it. */
    private long nextMillis() {
        return playback.nowMicros() / 1000 + 1;
    }

    private Optional<RecordedRuns> liveRuns() {
        return Optional.ofNullable(model.runs().get())
                .filter(runs -> active.get() && runs.live() && runs != earlierRuns);
    }
}
