package synclab.web.internal.page;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.words.StageWords;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Theme;
import synclab.web.internal.screen.Site;

/** The top of the page: its name, a link to each screen, and the language and the theme. */
final class Heading {
    private static final String DARK_BUTTON = "dark";

    private Heading() {}

    /**
     * A page in a slide has only a link to the whole page.
     *
     * @param current gives the link of the screen as it now is
     * @param reopen builds the page again
     */
    static HTMLElement of(Site site, Link opened, Appearance appearance, Supplier<Link> current, Runnable reopen) {
        StageWords words = site.words();
        HTMLElement name = Html.text("h1", "", "SyncLab");
        if (site.isEmbedded()) {
            HTMLElement whole = Html.with(
                    Html.link(
                            words.get("page.open"), opened.without(Field.EMBED).fragment()),
                    "target",
                    "_blank");
            Html.on(
                    whole,
                    "click",
                    event -> Html.with(
                            whole, "href", current.get().without(Field.EMBED).fragment()));
            return Html.of("header", "", name, whole);
        }
        boolean onStage = opened.otherScreen().isEmpty();
        HTMLElement screens = Html.of(
                "nav",
                "screens",
                tab("stage", words.get("page.stage"), Link.EMPTY, onStage),
                tab("tour", words.get("tour"), Link.EMPTY.with(Field.TOUR, ""), opened.has(Field.TOUR)),
                tab("lessons", Messages.get("lessons"), Link.EMPTY.with(Field.LESSON, ""), opened.has(Field.LESSON)),
                tab("play", Messages.get("play.open"), Link.EMPTY.with(Field.PLAY, ""), opened.has(Field.PLAY)));

        boolean english = words.locale().equals(Locale.ENGLISH);
        HTMLElement language = site.button("language", "page.language", () -> {
            appearance.choose(Field.LANG, english ? "zh" : "en");
            reopen.run();
        });
        Html.with(language, "lang", english ? "zh-Hans" : "en");
        HTMLElement dark = site.button(DARK_BUTTON, "page.dark", () -> {
            appearance.choose(Field.THEME, Theme.isDark() ? "light" : "dark");
            showTheme();
        });
        return Html.of(
                "header",
                "",
                name,
                Html.named(screens, words.get("page.screens")),
                Html.of("div", "buttons", language, dark));
    }

    /** Makes the theme's button, if the page has one, say which theme is in use. */
    static void showTheme() {
        Optional.ofNullable(HTMLDocument.current().getElementById(DARK_BUTTON))
                .ifPresent(button -> Html.with(button, "aria-pressed", String.valueOf(Theme.isDark())));
    }

    private static HTMLElement tab(String id, String text, Link link, boolean isCurrent) {
        return Html.with(
                Html.with(Html.link(text, link.fragment()), "id", "go-" + id),
                "aria-current",
                isCurrent ? "page" : "false");
    }
}
