package synclab.ui.internal.model;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Buttons;
import synclab.runner.internal.clocks.Clocks;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.keys.KeyRecorder;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.LiveEdits;
import synclab.stage.internal.tracks.RecordingLimit;
import synclab.ui.internal.recording.RecordedRuns;
import synclab.ui.internal.recording.Recording;

/**
 * Lets the student be player 1 in both engines at once. The keys are written into the scenario as they
 * are pressed, so what was played is an ordinary scenario, and runs headless to the same digest.
 */
public final class KeyboardPlay {
    private static final Map<KeyCode, Integer> GAME_KEYS = Map.of(
            KeyCode.F, Buttons.FIRE,
            KeyCode.SPACE, Buttons.JUMP,
            KeyCode.UP, Buttons.UP,
            KeyCode.DOWN, Buttons.DOWN,
            KeyCode.LEFT, Buttons.LEFT,
            KeyCode.RIGHT, Buttons.RIGHT);

    private final ScenarioModel model;
    private final Playback playback;
    private final BooleanProperty active = new SimpleBooleanProperty();

    private KeyRecorder recorder = new KeyRecorder(ControlScheme.GRID);
    private @Nullable RecordedRuns earlierRuns;

    public KeyboardPlay(ScenarioModel model, Playback playback) {
        this.model = model;
        this.playback = playback;
        playback.beforeSeek(this::stop);
    }

    /** The one of {@link Buttons} that a key stands for, wherever a person plays. For any other key it is none. */
    public static int buttonOf(KeyCode key) {
        return GAME_KEYS.getOrDefault(key, Buttons.NONE);
    }

    /** What can be pressed in the game that is open. */
    public ControlScheme controls() {
        return ControlScheme.of(model.scenario());
    }

    public ReadOnlyBooleanProperty active() {
        return active;
    }

    public void toggle() {
        if (active.get()) {
            stop();
        } else {
            start(model.scenario());
        }
    }

    /** Ends keyboard play and playback, so that a real game has the keys and the processor to itself. */
    public void stopAndPause() {
        stop();
        playback.pause();
    }

    public void press(int button) {
        if (active.get() && recorder.press(button, nextMillis())) {
            writeKeys();
        }
    }

    /** Turns the buttons that were pressed with an aim, and are still held. */
    public void aim(int degrees) {
        if (recorder.aim(degrees, nextMillis())) {
            writeKeys();
        }
    }

    public void release(int button) {
        if (recorder.release(button, nextMillis())) {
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

    /** Stops the game at the playhead, on both engines, however far each has got. */
    public void stop() {
        if (!active.get()) {
            return;
        }
        releaseAll();
        Scenario scenario = model.scenario();
        int millis = (int) Math.max(1, playback.nowMicros() / 1000);
        int given = liveRuns().stream()
                .flatMap(runs -> runs.all().stream())
                .mapToInt(Recording::mostInputs)
                .max()
                .orElse(0);
        // Nobody may run out of inputs before the stop, on any engine, or they would act differently in the rerun.
        int ticks = Math.max(given, (int) Clocks.tickOf(scenario).ticksIn(1000L * millis)) + 1;
        active.set(false);
        playback.pause();
        model.endLive(scenario.playedWith(recorder.keys(), ticks).with(Settings.STOP_MS, millis));
    }

    /** After an earlier game, the next one starts with the network as that one left it. */
    private void start(Scenario from) {
        Scenario resumed = from.settings()
                .find(Settings.STOP_MS)
                .map(millis -> LiveEdits.inForce(from, 1000L * millis))
                .orElse(from);
        model.tryEdit(unused -> unplayed(resumed)).ifPresent(fresh -> {
            Supplier<String> label = () -> Messages.get("scenario.played", fresh.get(Settings.NAME));
            begin(() -> model.library().add(label, fresh, false));
        });
    }

    /** A game in which no key was pressed is not kept, or dragging a slider would list a game for each of its steps. */
    private void restart(Scenario wanted) {
        if (recorder.keys().equals(Keys.NONE)) {
            model.tryEdit(unused -> unplayed(wanted))
                    .ifPresent(fresh ->
                            begin(() -> model.library().edited(model.current().get(), fresh)));
        } else {
            start(wanted);
        }
    }

    /** The entry is asked for only once any game before it has been stopped and kept. */
    private void begin(Supplier<ScenarioLibrary.NamedScenario> entry) {
        stop();
        playback.seek(0);
        ScenarioLibrary.NamedScenario next = entry.get();
        recorder = new KeyRecorder(ControlScheme.of(next.scenario()));
        earlierRuns = model.runs().get();
        model.goLive(next, this::restart);
        active.set(true);
        playback.play();
    }

    private static Scenario unplayed(Scenario scenario) {
        return scenario.playedWith(Keys.NONE, RecordingLimit.ticksOf(scenario) / 2);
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
