package synclab.runner.internal.files;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes a file such as {@code marks.old-2.csv}, under the first number that is free. */
public final class NumberedFile {
    /** Puts the contents in place of the empty file that holds the name. */
    public interface Filler {
        void fill(Path file) throws IOException;
    }

    private NumberedFile() {}

    /**
     * Creating the file is what claims its name, so two programs never get the same one. The ending of {@code like}
     * stays last, so that the new file opens as that one does.
     */
    public static Path create(Path folder, Path like, String label, Filler filler) throws IOException {
        Path file = claim(folder, like.getFileName().toString(), label);
        try {
            filler.fill(file);
            return file;
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    private static Path claim(Path folder, String name, String label) throws IOException {
        for (int number = 1; ; number++) {
            Path file = folder.resolve(name.replaceFirst("(\\.[^.]*)?$", "." + label + "-" + number + "$1"));
            try {
                if (!Files.exists(file)) {
                    return Files.createFile(file);
                }
            } catch (FileAlreadyExistsException justTaken) {
                // Another program got there first, so try the next number.
            }
        }
    }
}
