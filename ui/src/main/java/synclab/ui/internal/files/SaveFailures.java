package synclab.ui.internal.files;

import synclab.runner.internal.files.NotReplaced;
import synclab.runner.scenario.BadInput;
import synclab.ui.internal.words.Messages;

/** Says why a file was not saved. The commonest reason, that another program has it open, is in the user's language. */
public final class SaveFailures {
    private SaveFailures() {}

    public static String explain(BadInput failure) {
        return NotReplaced.causeOf(failure)
                .filter(NotReplaced::heldOpen)
                .map(cause -> Messages.get("save.held_open", cause.file(), cause.kept()))
                .orElse(String.valueOf(failure.getMessage()));
    }
}
