package synclab.stage.internal.keys;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import synclab.core.Input;
import synclab.runner.scenario.Keys;

/** Writes down what a person does at the keyboard, as the {@code keys} of a scenario. */
public final class KeyRecorder {
    /** The keys that are down, newest first. The newest one steers. */
    private final Deque<Input> held = new ArrayDeque<>();

    private Keys keys = Keys.NONE;
    private long lastMillis = -1;

    public Keys keys() {
        return keys;
    }

    /** Returns false if the key was already down, since a keyboard repeats the press of a held key. */
    public boolean press(Input input, long millis) {
        if (held.contains(input)) {
            return false;
        }
        held.push(input);
        write(millis);
        return true;
    }

    /** Returns whether the key was down. */
    public boolean release(Input input, long millis) {
        boolean wasDown = held.remove(input);
        if (wasDown) {
            write(millis);
        }
        return wasDown;
    }

    /** Returns whether any key was down. */
    public boolean releaseAll(long millis) {
        boolean anyWasDown = !held.isEmpty();
        if (anyWasDown) {
            held.clear();
            write(millis);
        }
        return anyWasDown;
    }

    /** Starts the record again from 0 ms, with the keys that are down. A tap during a countdown is then no move. */
    public void restart() {
        keys = Keys.NONE;
        lastMillis = -1;
        if (!held.isEmpty()) {
            write(0);
        }
    }

    /** Each change gets a millisecond of its own, or a quick release would wipe out its press. */
    private void write(long millis) {
        lastMillis = Math.max(millis, lastMillis + 1);
        keys = keys.holding(Objects.requireNonNullElse(held.peek(), Input.STAY), lastMillis);
    }
}
