package synclab.ui;

import synclab.runner.internal.files.NotReplaced;
import synclab.runner.scenario.BadInput;

/** Says why a file was not saved. The commonest reason, that another program has it open, is in the user's language. */
final class SaveFailures {
    private SaveFailures() {}

    static String explain(BadInput failure) {
        return NotReplaced.causeOf(failure)
                .filter(NotReplaced::heldOpen)
                .map(cause -> Messages.get("save.held_open", cause.file(), cause.kept()))
                .orElse(String.valueOf(failure.getMessage()));
    }
}
