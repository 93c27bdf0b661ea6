package synclab.stage.internal.keys;

import java.util.ArrayList;
import java.util.List;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Keys;

/** Writes down what a person does at the keyboard and with the pointer, as the {@code keys} of a scenario. */
public final class KeyRecorder {
    private final ControlScheme scheme;

    /** The buttons that are down, newest first. One that the pointer pressed has its aim with it. */
    private final List<Integer> held = new ArrayList<>();

    private Keys keys = Keys.NONE;
    private long lastMillis = -1;

    public KeyRecorder(ControlScheme scheme) {
        this.scheme = scheme;
    }

    public Keys keys() {
        return keys;
    }

    /**
     * Returns false if the game has no such button, or if it was already down, since a keyboard repeats the press of a
     * held key.
     *
     * @param button one of {@link Buttons}, perhaps with an aim
     */
    public boolean press(int button, long millis) {
        if (!scheme.takes(button) || newestOf(button & Chords.BUTTONS) != Buttons.NONE) {
            return false;
        }
        held.add(0, button);
        write(millis);
        return true;
    }

    /** Turns the buttons that were pressed with an aim. Returns whether that changed the input. */
    public boolean aim(int degrees, long millis) {
        int before = input();
        held.replaceAll(
                press -> Buttons.aim(press).isEmpty() ? press : (press & Chords.BUTTONS) | Buttons.aimed(degrees));
        boolean changed = input() != before;
        if (changed) {
            write(millis);
        }
        return changed;
    }

    /** Returns whether any of these buttons was down. */
    public boolean release(int buttons, long millis) {
        boolean wasDown = held.removeIf(press -> Buttons.holds(press, buttons));
        if (wasDown) {
            write(millis);
        }
        return wasDown;
    }

    /** Returns whether any key was down. */
    public boolean releaseAll(long millis) {
        return release(Chords.BUTTONS, millis);
    }

    /** Starts the record again from 0 ms, with the keys that are down. A tap during a countdown is then no move. */
    public void restart() {
        keys = Keys.NONE;
        lastMillis = -1;
        if (!held.isEmpty()) {
            write(0);
        }
    }

    /** Of two opposite directions the newer one steers. In the grid game the newest key of all does. */
    private int input() {
        if (scheme == ControlScheme.GRID) {
            return newestOf(Chords.BUTTONS);
        }
        int actions = (newestOf(Buttons.FIRE) | newestOf(Buttons.JUMP)) & Chords.ACTIONS;
        int aim = held.stream()
                .mapToInt(Chords::aimOf)
                .filter(part -> part != 0)
                .findFirst()
                .orElse(0);
        return newestOf(Chords.LEFT_AND_RIGHT) | newestOf(Chords.UP_AND_DOWN) | actions | aim;
    }

    private int newestOf(int buttons) {
        return held.stream()
                .filter(press -> Buttons.holds(press, buttons))
                .findFirst()
                .orElse(Buttons.NONE);
    }

    /** Each change gets a millisecond of its own, or a quick release would wipe out its press. */
    private void write(long millis) {
        lastMillis = Math.max(millis, lastMillis + 1);
        keys = ScenarioInternals.get().holding(keys, input(), lastMillis);
    }
}
