package synclab.ui.internal.files;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for a file. Empty means that they cancelled. */
public interface FileDialogs {
    /** What a file holds. Its name begins the keys of its dialog's messages. */
    enum Kind {
        SCENARIO(".toml"),
        REPLAY(".replay"),
        LESSON(".toml"),
        PNG(".png"),
        SVG(".svg"),
        CSV(".csv");

        final String extension;

        Kind(String extension) {
            this.extension = extension;
        }
    }

    Optional<Path> chooseToOpen(Kind kind);

    Optional<Path> chooseToSave(Kind kind, String suggestedName);
}
