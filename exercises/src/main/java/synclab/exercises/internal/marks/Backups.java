package synclab.exercises.internal.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.Optional;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.NotReplaced;
import synclab.runner.internal.files.NumberedFile;
import synclab.runner.scenario.BadInput;

/** Replaces files that a person may have edited. It keeps what they held, and keeps the new text if it cannot. */
public final class Backups {
    private Backups() {}

    /**
     * Gives the copy that it made in {@code shelf}, if the file held anything else than this text.
     *
     * @throws BadInput if the file stays as it was; the message says where the text went instead
     */
    public static Optional<Path> replace(Path file, String text, Path shelf) {
        byte[] bytes = text.getBytes(UTF_8);
        Optional<Path> copy = Optional.empty();
        try {
            copy = copyUnlessSame(file, bytes, shelf);
            WholeFile.write(file, out -> out.write(bytes));
            return copy;
        } catch (BadInput refusal) {
            copy.ifPresent(needless -> needless.toFile().delete());
            throw NotReplaced.keptFileOf(refusal).isPresent() ? refusal : keepElsewhere(file, bytes, refusal);
        }
    }

    private static Optional<Path> copyUnlessSame(Path file, byte[] bytes, Path shelf) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) == 0 || holds(file, bytes)) {
                return Optional.empty();
            }
            if (!Files.isDirectory(shelf)) {
                Files.createDirectories(shelf);
            }
            return Optional.of(NumberedFile.create(shelf, file, "old", copy -> copyBytes(file, copy)));
        } catch (IOException e) {
            throw BadInput.ofFile(file, "keep a copy of", e);
        }
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    /** The copy of marks that only their owner may read must be as private. */
    private static void copyBytes(Path file, Path copy) throws IOException {
        if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(file));
        }
        Files.write(copy, Files.readAllBytes(file));
    }

    /** Grading a class takes long, so its results go beside the file, or else to a private temporary folder. */
    private static BadInput keepElsewhere(Path file, byte[] bytes, BadInput refusal) {
        try {
            return NotReplaced.report(file, keepIn(file.resolveSibling(""), file, bytes), refusal);
        } catch (IOException notBeside) {
            try {
                return NotReplaced.report(file, keepIn(Files.createTempDirectory("synclab-"), file, bytes), refusal);
            } catch (IOException nowhere) {
                return refusal;
            }
        }
    }

    private static Path keepIn(Path folder, Path file, byte[] bytes) throws IOException {
        return NumberedFile.create(folder, file, "new", kept -> Files.write(kept, bytes));
    }
}
