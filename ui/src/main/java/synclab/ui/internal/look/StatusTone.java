package synclab.ui.internal.look;

import javafx.css.PseudoClass;
import javafx.scene.control.Labeled;
import javafx.scene.paint.Color;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.picture.Ink;

/**
 * Whether a status is neutral, good, a warning or bad. Its colour always goes with words or a mark that say the same.
 */
public enum StatusTone {
    PLAIN,
    GOOD,
    WARNING,
    BAD;

    public Color color() {
        return switch (this) {
            case PLAIN -> Palette.of(Ink.BORDER);
            case GOOD -> Palette.of(Ink.GOOD);
            case WARNING -> Palette.of(Ink.STALL);
            case BAD -> Palette.of(Ink.BAD);
        };
    }

    /** Returns a shade with enough contrast for text. */
    public Color ink() {
        return switch (this) {
            case PLAIN -> Palette.of(Ink.MUTED);
            case WARNING -> Palette.of(Ink.STALL_INK);
            case GOOD, BAD -> color();
        };
    }

    public void show(Labeled label, String text) {
        label.setText(text);
        for (StatusTone tone : values()) {
            label.pseudoClassStateChanged(PseudoClass.getPseudoClass(Messages.keyOf(tone)), tone == this);
        }
    }
}
