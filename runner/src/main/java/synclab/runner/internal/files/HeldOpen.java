package synclab.runner.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import synclab.runner.internal.errors.ErrorCode;

/** Recognises a file that Windows will not let be replaced, because a program such as Excel has it open. */
public final class HeldOpen {
    private HeldOpen() {}

    /** Throws if the file is held open. Call it before a long job, whose results could otherwise not be saved. */
    public static void refuse(Path file) {
        if (isHeldOpen(file)) {
            throw ErrorCode.HELD_OPEN.error(file);
        }
    }

    /**
     * Windows words the reason in the user's language, so this goes by behaviour: the file's permissions allow writing,
     * and yet it cannot be opened for writing, or renamed to the name that it has. Neither attempt changes it.
     */
    static boolean isHeldOpen(Path file) {
        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            return false;
        }
        try {
            Files.newByteChannel(file, StandardOpenOption.WRITE).close();
            boolean mayRename = Files.isWritable(file.toAbsolutePath().resolveSibling("."));
            return mayRename && !file.toFile().renameTo(file.toFile()) && Files.exists(file);
        } catch (NoSuchFileException justDeleted) {
            return false;
        } catch (IOException refused) {
            return true;
        }
    }
}
