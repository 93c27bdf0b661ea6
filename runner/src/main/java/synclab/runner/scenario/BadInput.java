package synclab.runner.scenario;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.errors.Term;

/** Something that the user gave is wrong. The message is one line that says where, why and what to do. */
public final class BadInput extends RuntimeException {
    public BadInput(String message) {
        super(ErrorMessage.withoutControlCharacters(message));
    }

    /** Says why a file could not be read or written, without Java's names for things. */
    public static BadInput ofFile(Path file, String verb, IOException cause) {
        Object reason;
        if (cause instanceof NoSuchFileException) {
            reason = ErrorCode.NO_SUCH_FILE.with();
        } else if (cause instanceof AccessDeniedException) {
            reason = ErrorCode.PERMISSION_DENIED.with();
        } else {
            reason =
                    String.valueOf(cause instanceof FileSystemException known ? known.getReason() : cause.getMessage());
        }
        return ErrorCode.CANNOT_USE_FILE.errorAt(Place.of(file), new Term(verb), reason);
    }
}
