package synclab.runner.internal.loading;

import org.apache.commons.lang3.StringUtils;
import synclab.runner.internal.errors.ErrorMessage;

/** Says what went wrong in a call into a game. */
public final class FaultWords {
    private static final int LONGEST_MESSAGE = 300;

    private FaultWords() {}

    /** Words that follow a method's name, such as "threw IllegalStateException". */
    public static String describe(Throwable thrown) {
        if (thrown instanceof Budget.Stop) {
            return String.valueOf(thrown.getMessage());
        }
        // In a browser it is the script engine's own error: Firefox has the second wording, and the others the first.
        if (thrown instanceof StackOverflowError
                || StringUtils.defaultString(thrown.getMessage())
                        .matches("\\(JavaScript\\) .*(call stack size|too much recursion).*")) {
            return "overflowed the stack. Look for a method that calls itself without end";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "ran out of memory. Look for something that only ever grows";
        }
        String text =
                thrown.getClass().getSimpleName() + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        return "threw " + ErrorMessage.withoutControlCharacters(StringUtils.abbreviate(text, LONGEST_MESSAGE));
    }
}
