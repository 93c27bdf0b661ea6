package synclab.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.files.HeldOpen;
import synclab.runner.internal.files.NotReplaced;
import synclab.runner.internal.files.NumberedFile;
import synclab.runner.scenario.BadInput;

/**
 * Writes a file whole or not at all. The contents go to a temporary file in the same folder, which is then renamed.
 * Each writer has its own temporary file, so two writers at once never mix their contents.
 */
public final class WholeFile {
    /** Fills the file. */
    public interface Content<T> {
        void writeTo(T out) throws IOException;
    }

    private WholeFile() {}

    /** As {@link #write}, in UTF-8. */
    public static void writeText(Path file, Content<Writer> content) {
        write(file, bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            content.writeTo(out);
            out.flush();
        });
    }

    /** Refuses a file that could not be written, before a long job is run to fill it. */
    public static void check(Path file) {
        checkPath(file);
        HeldOpen.refuse(file);
    }

    /**
     * Throws {@link BadInput} if the file cannot be written; whatever was there is then untouched. If only the last
     * step failed, as when another program has the file open, the message names a file that holds the new contents.
     */
    public static void write(Path file, Content<OutputStream> content) {
        checkPath(file);
        try {
            if (isReplaceable(file)) {
                replace(file, content);
            } else {
                fill(file, content, StandardOpenOption.WRITE);
            }
        } catch (IOException e) {
            throw BadInput.ofFile(file, "write", e);
        } catch (UncheckedIOException e) {
            throw BadInput.ofFile(file, "write", requireNonNull(e.getCause()));
        }
    }

    private static void checkPath(Path file) {
        if (Files.isDirectory(file)) {
            throw ErrorCode.FOLDER_AS_FILE.errorAt(Place.of(file));
        }
        try {
            Path folder = isReplaceable(file) ? targetOf(file).getParent() : null;
            if (folder != null && !Files.isDirectory(folder)) {
                throw new NoSuchFileException(file.toString());
            }
            if ((folder != null && !Files.isWritable(folder)) || (Files.exists(file) && !Files.isWritable(file))) {
                throw new AccessDeniedException(file.toString());
            }
        } catch (IOException e) {
            throw BadInput.ofFile(file, "write", e);
        }
    }

    /** A pipe or a device cannot be replaced by renaming, so it is written to directly. */
    private static boolean isReplaceable(Path file) {
        return !Files.exists(file) || Files.isRegularFile(file);
    }

    /** A link stays a link, and what it points at is replaced. */
    private static Path targetOf(Path file) throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private static void replace(Path file, Content<OutputStream> content) throws IOException {
        Path target = targetOf(file);
        Path neighbour = target.resolveSibling(".synclab-" + UUID.randomUUID() + ".tmp");
        neighbour.toFile().deleteOnExit(); // For Ctrl+C, which skips the finally block.
        try {
            fill(neighbour, content, StandardOpenOption.CREATE_NEW);
            try {
                rename(neighbour, target);
            } catch (IOException refused) {
                Path kept = NumberedFile.create(
                        requireNonNull(target.getParent()), target, "new", name -> rename(neighbour, name));
                throw NotReplaced.report(file, kept, BadInput.ofFile(file, "replace", refused));
            }
        } finally {
            Files.deleteIfExists(neighbour);
        }
    }

    private static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void fill(Path file, Content<OutputStream> content, StandardOpenOption option) throws IOException {
        try (OutputStream out = Files.newOutputStream(file, option)) {
            content.writeTo(out);
        }
    }
}
