package synclab.ui.internal.window;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import synclab.core.Input;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.model.KeyboardPlay;
import synclab.ui.internal.model.Playback;
import synclab.ui.internal.packets.PacketTimeline;
import synclab.ui.internal.scenarios.ScenarioBrowser;
import synclab.ui.internal.scenarios.ScenarioFiles;

/** Handles the dashboard's keys. They work wherever the focus is, unless the focused control needs the key itself. */
final class Shortcuts {
    private static final int TICKS_PER_LEAP = 20;

    private final Scene scene;
    private final Playback playback;
    private final KeyboardPlay keyboard;
    private final ScenarioFiles files;
    private final ScenarioBrowser browser;
    private final Pages pages;
    private final FocusOrigin origin;

    private Shortcuts(
            Scene scene,
            Playback playback,
            KeyboardPlay keyboard,
            ScenarioFiles files,
            ScenarioBrowser browser,
            Pages pages) {
        this.scene = scene;
        this.playback = playback;
        this.keyboard = keyboard;
        this.files = files;
        this.browser = browser;
        this.pages = pages;
        this.origin = new FocusOrigin(scene);
    }

    static void install(
            Scene scene,
            Playback playback,
            KeyboardPlay keyboard,
            ScenarioFiles files,
            ScenarioBrowser browser,
            Pages pages) {
        Shortcuts shortcuts = new Shortcuts(scene, playback, keyboard, files, browser, pages);
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                event -> shortcuts.actionFor(event).ifPresent(action -> {
                    event.consume();
                    action.run();
                }));
        scene.addEventFilter(
                KeyEvent.KEY_RELEASED,
                event -> Optional.ofNullable(KeyboardPlay.GAME_KEYS.get(event.getCode()))
                        .ifPresent(keyboard::release));
        // A key let go in another window sends no release to this one.
        scene.windowProperty().addListener((property, old, window) -> {
            if (window != null) {
                window.focusedProperty().addListener((focus, was, is) -> keyboard.releaseAll());
            }
        });
        scene.getRoot().requestFocus();
    }

    private Optional<Runnable> actionFor(KeyEvent event) {
        if (browser.isVisible()) {
            return event.getCode() == KeyCode.ESCAPE ? Optional.of(browser::close) : Optional.empty();
        }
        if (event.isShortcutDown()) {
            return Optional.ofNullable(
                    switch (event.getCode()) {
                        case F -> browser::open;
                        case O -> files::open;
                        case S -> event.isShiftDown() ? files::saveReplay : files::save;
                        default -> null;
                    });
        }
        if (pages.isVisible()) {
            return event.getCode() == KeyCode.ESCAPE ? Optional.of(pages::close) : Optional.empty();
        }
        if (scene.getFocusOwner() instanceof TextInputControl) {
            return Optional.empty();
        }
        Input input = KeyboardPlay.GAME_KEYS.get(event.getCode());
        if (input != null) {
            boolean taken = !keyboard.active().get() && input.isMove() && focusUsesArrows();
            return taken ? Optional.empty() : Optional.of(() -> drive(input));
        }
        return Optional.ofNullable(
                switch (event.getCode()) {
                    case SPACE -> focusUsesSpace() ? null : playback::toggle;
                    case COMMA -> () -> playback.step(-1);
                    case PERIOD -> () -> playback.step(1);
                    case PAGE_UP -> () -> playback.step(-TICKS_PER_LEAP);
                    case PAGE_DOWN -> () -> playback.step(TICKS_PER_LEAP);
                    case R -> () -> playback.seek(0);
                    case MINUS, SUBTRACT -> () -> playback.changeSpeed(-1);
                    case EQUALS, PLUS, ADD -> () -> playback.changeSpeed(1);
                    case K -> keyboard::toggle;
                    case ESCAPE -> keyboard.active().get() ? keyboard::stop : null;
                    default -> null;
                });
    }

    private void drive(Input input) {
        if (!keyboard.active().get()) {
            keyboard.toggle();
        }
        keyboard.press(input);
    }

    /**
     * Whether the arrow keys belong to the focused control: an open list, or one that was reached with Tab. After a
     * click on a control they still steer the game.
     */
    private boolean focusUsesArrows() {
        Node focus = scene.getFocusOwner();
        if (focus instanceof ComboBoxBase<?> box && box.isShowing()) {
            return true;
        }
        return origin.isKeyboard()
                && (focus instanceof Slider
                        || focus instanceof ToggleButton
                        || focus instanceof ListView<?>
                        || focus instanceof ComboBoxBase<?>
                        || focus instanceof PacketTimeline);
    }

    /** Space presses a button that was reached with Tab, but not one that was merely clicked last. */
    private boolean focusUsesSpace() {
        return origin.isKeyboard() && scene.getFocusOwner() instanceof Labeled;
    }
}
