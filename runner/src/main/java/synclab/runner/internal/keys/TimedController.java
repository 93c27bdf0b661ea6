package synclab.runner.internal.keys;

import java.util.ArrayList;
import java.util.List;
import synclab.core.Controller;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.internal.inputs.ButtonController;
import synclab.core.internal.inputs.Chords;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.scenario.Keys;
import synclab.runner.scenario.Script;

/**
 * Passes on a player's inputs, and reports when the player changed key and which input carries each change. Keys that
 * go by the clock change between inputs. A script's or another bot's change when the input is given.
 *
 * <p>A key that is replaced before any input reads it is never played. It is reported with the input of the key that
 * replaced it, since leaving it out would hide the longest waits of a game that stalls.
 */
public final class TimedController implements ButtonController {
    /** Is told of each change of key, with its time. */
    public interface Listener {
        void keyChanged(long micros, int inputNumber, int buttons);
    }

    /** A change that no input has carried yet, with the buttons that went down in it. */
    private record Uncarried(KeyChange change, int pressed) {}

    private final Listener listener;
    private final long tickMicros;
    private final List<Uncarried> uncarried = new ArrayList<>();
    private ButtonController source;
    private int down = Buttons.NONE;
    private boolean begun;

    /** {@code tickMicros} is the length of a tick on the player's machine. */
    public TimedController(Controller source, long tickMicros, Listener listener) {
        this.source = packing(source);
        this.tickMicros = tickMicros;
        this.listener = listener;
    }

    /** Takes inputs from this controller from now on. Keys that have been read are not read again. */
    public void handTo(Controller next) {
        if (next instanceof Keys keys && source instanceof KeyReader reader) {
            reader.follow(keys);
        } else {
            source = next instanceof Keys keys ? new KeyReader(keys) : packing(next);
        }
    }

    @Override
    public int buttons(int number, long nowMicros, World drawn) {
        if (!(source instanceof KeyReader reader)) {
            return changedIfNew(number, nowMicros, source.buttons(number, nowMicros, drawn));
        }

        List<KeyChange> changes = reader.unreadChanges(nowMicros);
        int input = reader.buttons(number, nowMicros, drawn);
        for (KeyChange change : begun ? changes : sinceStart(changes, nowMicros)) {
            if (change.buttons() != down) {
                uncarried.add(new Uncarried(change, change.buttons() & ~down & Chords.BUTTONS));
                down = change.buttons();
            }
        }
        begun = true;
        reportCarried(number, input);
        return input;
    }

    @Override
    public int fillerButtons(int number, long nowMicros, World drawn) {
        int input = source.fillerButtons(number, nowMicros, drawn);
        return source instanceof KeyReader ? input : changedIfNew(number, nowMicros, input);
    }

    /** Wraps a controller once, so that reading a key makes no garbage. */
    private static ButtonController packing(Controller controller) {
        return controller instanceof Script script
                ? ScenarioInternals.get().buttonsOf(script)
                : ButtonController.of(controller);
    }

    private int changedIfNew(int number, long nowMicros, int input) {
        if (input != down) {
            down = input;
            listener.keyChanged(nowMicros, number, input);
        }
        return input;
    }

    /** Nobody waits on a game that has not begun, so a key that is down by then counts as pressed at its start. */
    private List<KeyChange> sinceStart(List<KeyChange> changes, long firstTickMicros) {
        long startMillis = Math.max(0, firstTickMicros - tickMicros) / 1000;
        List<KeyChange> since = new ArrayList<>();
        for (KeyChange change : changes) {
            if (change.millis() <= startMillis) {
                since.clear();
            }
            since.add(new KeyChange(Math.max(startMillis, change.millis()), change.buttons()));
        }
        return since;
    }

    /**
     * The input carries the last change that it equals or that pressed one of its buttons, and those before. The release
     * of a short tap waits for the next.
     */
    private void reportCarried(int number, int input) {
        int carried = uncarried.size();
        while (carried > 0
                && uncarried.get(carried - 1).change().buttons() != input
                && !Buttons.holds(input, uncarried.get(carried - 1).pressed())) {
            carried--;
        }
        for (int index = 0; index < carried; index++) {
            listener.keyChanged(1000 * uncarried.get(index).change().millis(), number, input);
        }
        if (carried > 0) {
            uncarried.subList(0, carried).clear();
        }
    }
}
