package synclab.ui.internal.window;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import synclab.ui.internal.kit.FocusOrigin;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.WindowScreen;

/** Handles the window's keys. They work wherever the focus is, unless the focused control needs the key itself. */
final class Shortcuts {
    private final WindowParts parts;
    private final Supplier<WindowScreen> screen;
    private final LinkCopier copier;
    private final LinkOpener opener;
    private final FocusOrigin focus;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    private Shortcuts(
            Scene scene, WindowParts parts, Supplier<WindowScreen> screen, LinkCopier copier, LinkOpener opener) {
        this.parts = parts;
        this.screen = screen;
        this.copier = copier;
        this.opener = opener;
        this.focus = new FocusOrigin(scene);
    }

    static void install(
            Scene scene, WindowParts parts, Supplier<WindowScreen> screen, LinkCopier copier, LinkOpener opener) {
        Shortcuts shortcuts = new Shortcuts(scene, parts, screen, copier, opener);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, shortcuts::press);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> shortcuts.release(event.getCode()));
        // A key let go in another window sends no release to this one.
        scene.windowProperty().addListener((property, old, window) -> {
            if (window != null) {
                window.focusedProperty()
                        .addListener(
                                (focus, was, is) -> List.copyOf(shortcuts.down).forEach(shortcuts::release));
            }
        });
        scene.getRoot().requestFocus();
    }

    private void press(KeyEvent event) {
        down.add(event.getCode());
        actionFor(event).ifPresent(action -> {
            event.consume();
            action.run();
        });
    }

    private void release(KeyCode key) {
        down.remove(key);
        screen.get().release(key);
    }

    private Optional<Runnable> actionFor(KeyEvent event) {
        if (parts.prompt.isVisible()) {
            return event.getCode() == KeyCode.ESCAPE ? Optional.of(parts.prompt::close) : Optional.empty();
        }
        if (parts.browser.isVisible()) {
            return event.getCode() == KeyCode.ESCAPE ? Optional.of(parts.browser::close) : Optional.empty();
        }
        for (Map.Entry<Pages.Page, KeyCombination> page : TopBarMenus.PAGE_KEYS.entrySet()) {
            if (page.getValue().match(event)) {
                return Optional.of(() -> parts.pages.open(page.getKey()));
            }
        }
        if (event.isShortcutDown()) {
            boolean isTyping = event.getTarget() instanceof TextInputControl;
            return screen.get()
                    .shortcutFor(event)
                    .or(() -> Optional.ofNullable(
                            switch (event.getCode()) {
                                case C -> isTyping ? null : copier::copy;
                                case V -> isTyping ? null : opener::paste;
                                case F -> parts.browser::open;
                                case O -> parts.files::open;
                                case S -> event.isShiftDown() ? parts.files::saveReplay : parts.files::save;
                                default -> null;
                            }));
        }
        if (parts.pages.isVisible()) {
            return event.getCode() == KeyCode.ESCAPE ? Optional.of(parts.pages::close) : Optional.empty();
        }
        return event.getTarget() instanceof TextInputControl
                ? Optional.empty()
                : screen.get().actionFor(event, focus);
    }
}
