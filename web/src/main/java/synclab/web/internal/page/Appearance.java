package synclab.web.internal.page;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.teavm.jso.dom.html.HTMLDocument;
import synclab.runner.scenario.Words;
import synclab.stage.internal.links.Field;
import synclab.stage.internal.links.Link;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.progress.ProgressStore;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;
import synclab.web.internal.dom.Theme;

/** The language and the theme: the link's, or else what was last chosen here, or else the browser's. */
final class Appearance {
    private static final String SYSTEM_IS_DARK = "(prefers-color-scheme: dark)";

    private final ProgressStore store;

    /** What links have asked for since the page was loaded, and the user has not overruled. */
    private Link asked = Link.EMPTY;

    Appearance(ProgressStore store) {
        this.store = store;
    }

    void apply(Link link) {
        for (Field field : List.of(Field.LANG, Field.THEME)) {
            link.get(field).ifPresent(value -> asked = asked.with(field, Words.fold(value)));
        }
        boolean chinese = valueOf(Field.LANG).orElseGet(Browser::language).startsWith("zh");
        Messages.use(chinese ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH);
        Html.with(HTMLDocument.current().getDocumentElement(), "lang", chinese ? "zh-Hans" : "en");
        Theme.use(valueOf(Field.THEME).map("dark"::equals).orElseGet(() -> Browser.matches(SYSTEM_IS_DARK)));
    }

    /** Keeps to the system's theme as that changes, until a link or the user chooses one. */
    void followSystem(Runnable onChange) {
        Browser.watch(SYSTEM_IS_DARK, isDark -> {
            apply(Link.EMPTY);
            onChange.run();
        });
    }

    /** A choice is the reader's own, so it is remembered here and stays out of the links that they pass on. */
    void choose(Field field, String value) {
        store.put(field.key(), value);
        asked = asked.without(field);
        apply(Link.EMPTY);
    }

    Link addTo(Link link) {
        Link whole = link;
        for (Field field : List.of(Field.LANG, Field.THEME)) {
            Link bare = whole.without(field);
            whole = asked.get(field).map(value -> bare.with(field, value)).orElse(bare);
        }
        return whole;
    }

    private Optional<String> valueOf(Field field) {
        return asked.get(field).or(() -> Optional.of(store.get(field.key())).filter(value -> !value.isEmpty()));
    }
}
