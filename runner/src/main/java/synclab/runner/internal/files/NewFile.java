package synclab.runner.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;

/** Writes the starting files of a user's folder. */
public final class NewFile {
    private NewFile() {}

    /** Writes a file and its folders, unless something has its name already. Returns whether it did. */
    public static boolean create(Path file, String text) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new BadInput(file.getParent()
                    + ": cannot make this folder. Check that no file has its name, and that you may write there.");
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        WholeFile.writeText(file, out -> out.write(text));
        return true;
    }
}
