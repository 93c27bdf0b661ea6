package synclab.web.internal.standins;

import org.teavm.jso.JSBody;

/** Stands in for {@link java.text.Normalizer}, with the browser's own. */
public final class Normalizer {
    /** The one form that SyncLab uses. */
    public enum Form {
        NFKC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return normalized(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalized(String text, String form);
}
