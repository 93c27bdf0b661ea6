package synclab.web.internal.standins;

import org.teavm.jso.JSBody;

/** What the compiler calls after each operation on a {@code float}. */
public final class Floats {
    private Floats() {}

    /** TeaVM links a script to its callers before this call is put in, so it cannot be the native method itself. */
    public static float round(float exact) {
        return fround(exact);
    }

    @JSBody(params = "exact", script = "return Math.fround(exact);")
    private static native float fround(float exact);
}
