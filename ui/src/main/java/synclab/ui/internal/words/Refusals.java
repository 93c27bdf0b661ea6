package synclab.ui.internal.words;

import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.scenario.BadInput;

/** Says why a file, an edit or an address was refused, in the user's language. */
public final class Refusals {
    private Refusals() {}

    /** The error with its file and line. One that has no {@link ErrorCode} is shown as it was written. */
    public static String explain(Throwable error) {
        return ErrorMessage.of(error).translated(Messages::find);
    }

    /**
     * An error's own advice is about the keys of a file. For an edit made with the controls, this gives advice about
     * the controls where there is some.
     */
    public static String explainEdit(BadInput error) {
        ErrorCode code = ErrorMessage.of(error).code();
        return Messages.get(
                "refusal", Messages.find("refusal." + Messages.keyOf(code)).orElseGet(() -> explain(error)));
    }
}
