package synclab.ui.internal.model;

import java.util.Optional;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyEvent;
import synclab.ui.internal.kit.FocusOrigin;

/** The keys that move the playhead, on every screen that has one. */
public final class PlaybackKeys {
    private static final int TICKS_PER_LEAP = 20;

    private PlaybackKeys() {}

    public static Optional<Runnable> actionFor(KeyEvent event, FocusOrigin focus, Playback playback) {
        // Space presses a button that was reached with Tab, but not one that was merely clicked last.
        boolean pressesButton = focus.isKeyboard() && event.getTarget() instanceof Labeled;
        return Optional.ofNullable(
                switch (event.getCode()) {
                    case SPACE -> pressesButton ? null : playback::toggle;
                    case COMMA -> () -> playback.step(-1);
                    case PERIOD -> () -> playback.step(1);
                    case PAGE_UP -> () -> playback.step(-TICKS_PER_LEAP);
                    case PAGE_DOWN -> () -> playback.step(TICKS_PER_LEAP);
                    case R -> () -> playback.seek(0);
                    case S -> playback::toggleSlowMotion;
                    case MINUS, SUBTRACT -> () -> playback.changeSpeed(-1);
                    case EQUALS, PLUS, ADD -> () -> playback.changeSpeed(1);
                    default -> null;
                });
    }
}
