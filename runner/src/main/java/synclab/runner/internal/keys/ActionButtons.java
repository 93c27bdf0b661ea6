package synclab.runner.internal.keys;

import java.util.ArrayList;
import java.util.List;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.Chords;

/**
 * Reads fire, jump and the aim, for a game whose inputs are chords.
 *
 * <p>Invariant: the latest press of each button is given with the aim that it was pressed with, even if the button has
 * been let go again. An input has room for one aim, so of two presses that aim differently the later waits for the next.
 */
final class ActionButtons {
    private static final List<Integer> BOTH = List.of(Buttons.FIRE, Buttons.JUMP);

    /** The presses that have not been given, oldest first. Each is one button and its aim. */
    private final List<Integer> presses = new ArrayList<>();

    private int down = Buttons.NONE;
    private int given = Buttons.NONE;

    /** The buttons and the aim of the next input. {@code changes} are those since the last reading. */
    int read(List<KeyChange> changes, int downNow) {
        changes.forEach(change -> notePresses(change.buttons()));
        down = downNow;
        int aim = Chords.aimOf(presses.isEmpty() ? downNow : presses.get(0));
        int buttons = downNow & Chords.ACTIONS;
        for (int press : presses) {
            int button = press & Chords.ACTIONS;
            buttons = Chords.aimOf(press) == aim ? buttons | button : buttons & ~button;
        }
        presses.removeIf(press -> Chords.aimOf(press) == aim);
        given = buttons | aim;
        return given;
    }

    /** Keeps up the buttons that have been held since the last input, and leaves any new press to {@link #read}. */
    int filler(List<KeyChange> changes) {
        int held = given & down & Chords.ACTIONS;
        for (KeyChange change : changes) {
            held &= change.buttons();
        }
        return held == Buttons.NONE ? Buttons.NONE : held | Chords.aimOf(down);
    }

    private void notePresses(int buttons) {
        for (int button : BOTH) {
            if (Buttons.holds(buttons & ~down, button)) {
                presses.removeIf(press -> Buttons.holds(press, button));
                presses.add(button | Chords.aimOf(buttons));
            }
        }
        down = buttons;
    }
}
