package synclab.ui.internal.window;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import synclab.ui.Look;
import synclab.ui.internal.kit.Pages;
import synclab.ui.internal.kit.Widgets;
import synclab.ui.internal.look.Styling;
import synclab.ui.internal.words.Messages;

/** Builds the top bar's Lessons button and its Tools and View menus. */
final class TopBarMenus {
    private TopBarMenus() {}

    static Button lessons(Pages pages) {
        return Widgets.styled(Widgets.button("lessons", () -> pages.open(Pages.Page.LESSONS)), Styles.SUCCESS);
    }

    static MenuButton tools(Pages pages) {
        return menu(
                "tools",
                page(pages, Pages.Page.LESSONS, "Shortcut+L"),
                page(pages, Pages.Page.TRADEOFFS, "Shortcut+T"),
                page(pages, Pages.Page.ADVISER, "Shortcut+D"),
                page(pages, Pages.Page.GLOSSARY, "F1"));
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

    private static MenuItem page(Pages pages, Pages.Page page, String keys) {
        MenuItem item = new MenuItem(Messages.get(page.key()));
        item.setId("tools-" + Messages.keyOf(page));
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.setOnAction(event -> pages.open(page));
        return item;
    }

    private static MenuButton menu(String key, MenuItem... items) {
        MenuButton menu = new MenuButton(Messages.get(key), null, items);
        menu.setId(key);
        return Widgets.explain(Widgets.rigid(Widgets.styled(menu, "bar-menu")), key);
    }
}
