package synclab.ui.internal.kit;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** One screen of the window. Only the one that is shown is in the scene, and only that one runs anything. */
public interface WindowScreen {
    /** The bar along the top. It stays in sight when a page covers the body. */
    Node bar();

    Node body();

    /** Called when the screen is shown. */
    void enter();

    /** Called when another screen takes its place, or the window closes. */
    void leave();

    /** What a key does on this screen, if anything. */
    Optional<Runnable> actionFor(KeyEvent event, FocusOrigin focus);

    /** What a key with Ctrl does on this screen, if that is not what it does elsewhere. */
    default Optional<Runnable> shortcutFor(KeyEvent event) {
        return Optional.empty();
    }

    /** A key was let go. When the window loses the focus, every key that it saw go down is. */
    void release(KeyCode key);

    /** Whether a run is awaited. */
    boolean isBusy();
}
