package synclab.ui.internal.play;

import java.util.OptionalLong;
import java.util.function.LongSupplier;
import synclab.core.Controller;
import synclab.core.Input;
import synclab.core.World;
import synclab.runner.internal.keys.KeyReader;
import synclab.runner.scenario.Keys;
import synclab.stage.internal.keys.KeyRecorder;

/**
 * The keys of a real game. The window's thread presses them, and the game's thread reads them.
 *
 * <p>Each change is noted with its time. A process that has fallen behind runs many ticks at once, and if they
 * all read the key that is down now, one tap would count many times.
 */
final class HeldKeys implements Controller {
    private final KeyRecorder recorder = new KeyRecorder();
    private final KeyReader reader = new KeyReader(Keys.NONE);
    private LongSupplier gameMillis = () -> 0;

    /** Sets the clock that key presses are timed by, once the game has begun. */
    synchronized void useClock(LongSupplier millisSinceStart) {
        gameMillis = millisSinceStart;
        recorder.restart();
    }

    /** Returns the game's millisecond from which the key counts, unless it was down already. */
    synchronized OptionalLong press(Input input) {
        long millis = nextMillis();
        return recorder.press(input, millis) ? OptionalLong.of(millis) : OptionalLong.empty();
    }

    /** The time since the game began. */
    synchronized long nowMillis() {
        return gameMillis.getAsLong();
    }

    synchronized void release(Input input) {
        recorder.release(input, nextMillis());
    }

    synchronized void releaseAll() {
        recorder.releaseAll(nextMillis());
    }

    @Override
    public synchronized Input input(int number, long nowMicros, World drawn) {
        reader.follow(recorder.keys());
        return reader.input(number, nowMicros, drawn);
    }

    @Override
    public synchronized Input filler(int number, long nowMicros, World drawn) {
        reader.follow(recorder.keys());
        return reader.filler(number, nowMicros, drawn);
    }

    private long nextMillis() {
        return Math.max(gameMillis.getAsLong(), reader.readMillis() + 1);
    }
}
