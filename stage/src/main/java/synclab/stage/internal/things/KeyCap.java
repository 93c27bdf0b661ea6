package synclab.stage.internal.things;

import synclab.core.game.Buttons;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.internal.inputs.InputText;

/**
 * An input as it is drawn: an arrow for its direction, a letter for each other button, and a dot for no key at all.
 *
 * @param buttons packed as {@link Buttons} describes
 */
public record KeyCap(int buttons) {
    public static final KeyCap NONE = new KeyCap(Buttons.NONE);

    /** -1 for left, 1 for right, or 0. */
    public int across() {
        return Buttons.x(buttons);
    }

    /** -1 for up, 1 for down, or 0. */
    public int down() {
        return Buttons.y(buttons);
    }

    public boolean isArrow() {
        return across() != 0 || down() != 0;
    }

    /** F for fire, J for jump, and X for leaving the game. */
    public String letters() {
        int others = buttons & (Buttons.FIRE | Buttons.JUMP | GridInputs.LEAVE);
        return others == 0 ? "" : InputText.of(others).replace("(", "").replace(")", "");
    }
}
