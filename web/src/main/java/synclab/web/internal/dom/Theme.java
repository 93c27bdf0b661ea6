package synclab.web.internal.dom;

import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.picture.Ink;
import synclab.stage.internal.words.StageWords;

/** Light or dark. The style sheet takes its colours from {@link Ink}, as variables such as {@code --stall-ink}. */
public final class Theme {
    private static boolean dark;

    private Theme() {}

    public static void use(boolean isDark) {
        dark = isDark;
        HTMLElement root = HTMLDocument.current().getDocumentElement();
        root.getStyle().setProperty("color-scheme", dark ? "dark" : "light");
        for (Ink ink : Ink.values()) {
            root.getStyle().setProperty("--" + StageWords.keyOf(ink).replace('_', '-'), colourOf(ink));
        }
    }

    public static boolean isDark() {
        return dark;
    }

    public static String colourOf(Ink ink) {
        return dark ? ink.dark : ink.light;
    }
}
