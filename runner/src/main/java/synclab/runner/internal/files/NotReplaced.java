package synclab.runner.internal.files;

import java.nio.file.Path;
import java.util.Optional;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.scenario.BadInput;

/** The error for a file that could not be replaced, and whose new contents were kept in another file. */
public final class NotReplaced {
    private NotReplaced() {}

    /** Says where the new contents are. The reason given is {@code refusal}, unless a program has the file open. */
    public static BadInput report(Path file, Path kept, BadInput refusal) {
        return HeldOpen.isHeldOpen(file)
                ? ErrorCode.HELD_OPEN_SO_KEPT.error(file, kept)
                : ErrorCode.FAILED_SO_KEPT.error(ErrorMessage.of(refusal), kept);
    }

    /** The file that holds the new contents, if the error came from {@link #report}. */
    public static Optional<Path> keptFileOf(BadInput error) {
        ErrorMessage message = ErrorMessage.of(error);
        return switch (message.code()) {
            case HELD_OPEN_SO_KEPT, FAILED_SO_KEPT ->
                Optional.of((Path) message.arguments().get(1));
            default -> Optional.empty();
        };
    }
}
