package synclab.ui.internal.files;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file. Empty means that they cancelled. */
public interface FileDialogs {
    /** What a file holds. Its name begins the keys of its dialog's messages. */
    enum FileType {
        SCENARIO(".toml"),
        REPLAY(".replay"),
        LESSON(".toml"),
        PNG(".png"),
        SVG(".svg"),
        CSV(".csv");

        final String extension;

        FileType(String extension) {
            this.extension = extension;
        }
    }

    Optional<Path> chooseToOpen(FileType kind);

    Optional<Path> chooseToSave(FileType kind, String suggestedName);
}
