package synclab.ui.internal.play;

import java.util.OptionalLong;
import java.util.function.LongSupplier;
import synclab.core.World;
import synclab.core.internal.inputs.ButtonController;
import synclab.runner.internal.keys.KeyReader;
import synclab.runner.scenario.Keys;
import synclab.stage.internal.keys.ControlScheme;
import synclab.stage.internal.keys.KeyRecorder;

/**
 * The keys of a real game. The window's thread presses them, and the game's thread reads them.
 *
 * <p>Each change is noted with its time. A process that has fallen behind runs many ticks at once, and if they
 * all read the key that is down now, one tap would count many times.
 */
final class HeldKeys implements ButtonController {
    private final KeyReader reader = new KeyReader(Keys.NONE);
    private KeyRecorder recorder = new KeyRecorder(ControlScheme.GRID);
    private LongSupplier gameMillis = () -> 0;

    /** Call it once the game is known, and before any key is pressed. */
    synchronized void useControls(ControlScheme controls) {
        recorder = new KeyRecorder(controls);
    }

    /** Sets the clock that key presses are timed by, once the game has begun. */
    synchronized void useClock(LongSupplier millisSinceStart) {
        gameMillis = millisSinceStart;
        recorder.restart();
    }

    /** Returns the game's millisecond from which the key counts, unless it was down already. */
    synchronized OptionalLong press(int button) {
        long millis = nextMillis();
        return recorder.press(button, millis) ? OptionalLong.of(millis) : OptionalLong.empty();
    }

    /** The time since the game began. */
    synchronized long nowMillis() {
        return gameMillis.getAsLong();
    }

    synchronized void release(int button) {
        recorder.release(button, nextMillis());
    }

    synchronized void aim(int degrees) {
        recorder.aim(degrees, nextMillis());
    }

    synchronized void releaseAll() {
        recorder.releaseAll(nextMillis());
    }

    @Override
    public synchronized int buttons(int number, long nowMicros, World drawn) {
        reader.follow(recorder.keys());
        return reader.buttons(number, nowMicros, drawn);
    }

    @Override
    public synchronized int fillerButtons(int number, long nowMicros, World drawn) {
        reader.follow(recorder.keys());
        return reader.fillerButtons(number, nowMicros, drawn);
    }

    private long nextMillis() {
        return Math.max(gameMillis.getAsLong(), reader.readMillis() + 1);
    }
}
