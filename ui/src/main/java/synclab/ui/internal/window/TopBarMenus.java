package synclab.ui.internal.window;

import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.play.RoundGame;
import synclab.ui.Look;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.play.RealGameWindow;

/** Builds the top bar's Lessons button and its Tools and View menus. */
final class TopBarMenus {
    /** The keys that open a page, from any screen. */
    static final Map<Pages.Page, KeyCombination> PAGE_KEYS = Map.of(
            Pages.Page.LESSONS, KeyCombination.valueOf("Shortcut+L"),
            Pages.Page.TRADEOFFS, KeyCombination.valueOf("Shortcut+T"),
            Pages.Page.ADVISER, KeyCombination.valueOf("Shortcut+D"),
            Pages.Page.GLOSSARY, KeyCombination.valueOf("F1"));

    private TopBarMenus() {}

    static Button lessons(Pages pages) {
        return Widgets.button("lessons", () -> pages.open(Pages.Page.LESSONS));
    }

    /** It offers real games too, because a window that runs a student's class has no Play screen. */
    static MenuButton tools(WindowParts parts) {
        Pages pages = parts.pages;
        return menu(
                "tools",
                page(pages, Pages.Page.LESSONS),
                page(pages, Pages.Page.TRADEOFFS),
                page(pages, Pages.Page.ADVISER),
                page(pages, Pages.Page.GLOSSARY),
                new SeparatorMenuItem(),
                recording(parts),
                realGame(
                        parts,
                        "host",
                        window -> RealGameWindow.host(
                                window, parts.model.scenario(), RoundGame.titleOf(parts.model.scenario()))),
                realGame(parts, "join", window -> RealGameWindow.join(window, parts.model.scenario())));
    }

    static MenuButton look(Consumer<Look> change) {
        Look look = Styling.look();
        boolean dark = look.theme() == Look.Theme.DARK;
        MenuItem projector = option(
                "projector",
                look.projector(),
                () -> change.accept(new Look(look.language(), look.theme(), !look.projector())));
        projector.setAccelerator(KeyCombination.valueOf("F5"));
        return menu(
                "look",
                language(look, Locale.ENGLISH, change),
                language(look, Locale.SIMPLIFIED_CHINESE, change),
                new SeparatorMenuItem(),
                option(
                        "dark",
                        dark,
                        () -> change.accept(new Look(
                                look.language(), dark ? Look.Theme.LIGHT : Look.Theme.DARK, look.projector()))),
                projector);
    }

    private static MenuItem recording(WindowParts parts) {
        MenuItem item = new MenuItem(Messages.get("recorded.use"));
        item.setId("tools-recording");
        item.setOnAction(event -> parts.files.chooseRecording());
        return item;
    }

    private static MenuItem language(Look look, Locale language, Consumer<Look> change) {
        return option(
                language.getLanguage(),
                language.equals(look.language()),
                () -> change.accept(new Look(language, look.theme(), look.projector())));
    }

    /** The action rebuilds the whole view, this menu included, so it waits until the menu has closed. */
    private static MenuItem option(String key, boolean chosen, Runnable action) {
        CheckMenuItem item = new CheckMenuItem(Messages.get("look." + key));
        item.setId("look-" + key);
        item.setSelected(chosen);
        item.setOnAction(event -> Platform.runLater(action));
        return item;
    }

    private static MenuItem page(Pages pages, Pages.Page page) {
        MenuItem item = new MenuItem(Messages.get(page.key()));
        item.setId("tools-" + Messages.keyOf(page));
        item.setAccelerator(PAGE_KEYS.get(page));
        item.setOnAction(event -> pages.open(page));
        return item;
    }

    private static MenuItem realGame(WindowParts parts, String key, Consumer<Window> open) {
        MenuItem item = new MenuItem(Messages.get("play." + key));
        item.setId("tools-" + key);
        item.setOnAction(event -> {
            parts.keyboard.stopAndPause();
            open.accept(parts.pages.getScene().getWindow());
        });
        return item;
    }

    private static MenuButton menu(String key, MenuItem... items) {
        MenuButton menu = new MenuButton(Messages.get(key), null, items);
        menu.setId(key);
        return Widgets.explain(Widgets.rigid(Widgets.styled(menu, "bar-menu")), key);
    }
}
