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

/**
 * Replaces a file that a person may have edited, after making a backup. If the file cannot be replaced, the new text is
 * saved elsewhere.
 */
public final class Backups {
    private Backups() {}

    /**
     * Writes the text to the file. If the file held something else, returns its backup in {@code backupFolder}.
     *
     * @throws BadInput if the file stays as it was; the message says where the text went instead
     */
    public static Optional<Path> replace(Path file, String text, Path backupFolder) {
        byte[] bytes = text.getBytes(UTF_8);
        Optional<Path> copy = Optional.empty();
        try {
            copy = copyUnlessSame(file, bytes, backupFolder);
            WholeFile.write(file, out -> out.write(bytes));
            return copy;
        } catch (BadInput refusal) {
            copy.ifPresent(needless -> needless.toFile().delete());
            throw NotReplaced.keptFileOf(refusal).isPresent() ? refusal : keepElsewhere(file, bytes, refusal);
        }
    }

    private static Optional<Path> copyUnlessSame(Path file, byte[] bytes, Path backupFolder) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) == 0 || holds(file, bytes)) {
                return Optional.empty();
            }
            if (!Files.isDirectory(backupFolder)) {
                Files.createDirectories(backupFolder);
            }
            return Optional.of(NumberedFile.create(backupFolder, file, "old", copy -> copyBytes(file, copy)));
        } catch (IOException e) {
            throw BadInput.ofFile(file, "keep a copy of", e);
        }
    }

    private static boolean holds(Path file, byte[] bytes) throws IOException {
        return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
    }

    /** Gives the backup the file's permissions first, so that private marks stay private. */
    private static void copyBytes(Path file, Path copy) throws IOException {
        if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(file));
        }
        Files.write(copy, Files.readAllBytes(file));
    }

    /**
     * Saves the new text beside the file, or else in a private temporary folder, because grading a class again would
     * take long.
     */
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
