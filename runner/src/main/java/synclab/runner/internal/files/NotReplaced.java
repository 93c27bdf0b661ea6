package synclab.runner.internal.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import synclab.runner.scenario.BadInput;

/** The cause of a {@link BadInput} when a file could not be replaced, and its new contents were kept in another. */
@SuppressWarnings("serial") // It is never serialised.
public final class NotReplaced extends IOException {
    private final Path file;
    private final Path kept;
    private final boolean heldOpen;

    private NotReplaced(Path file, Path kept) {
        this.file = file;
        this.kept = kept;
        this.heldOpen = HeldOpen.isHeldOpen(file);
    }

    /** Says where the new contents are. {@code refusal} gives the reason, unless that is that the file is open. */
    public static BadInput report(Path file, Path kept, BadInput refusal) {
        NotReplaced cause = new NotReplaced(file, kept);
        BadInput report = new BadInput(
                cause.heldOpen
                        ? file + " is open in another program, such as Excel, so the new version is in " + kept
                                + ". Close it there, and use the new version in its place."
                        : refusal.getMessage() + " The new version is in " + kept + ".");
        report.initCause(cause);
        return report;
    }

    public static Optional<NotReplaced> causeOf(BadInput refusal) {
        return refusal.getCause() instanceof NotReplaced cause ? Optional.of(cause) : Optional.empty();
    }

    public Path file() {
        return file;
    }

    public Path kept() {
        return kept;
    }

    public boolean heldOpen() {
        return heldOpen;
    }
}
