package synclab.ui.internal.files;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Asks where to save, and sees to it that the file has its extension: without it, Open would not list it. */
public final class SaveTarget {
    private SaveTarget() {}

    /** Suggests a file name made from the words in {@code about}. Returns empty if the user cancels. */
    public static Optional<Path> choose(FileDialogs dialogs, FileDialogs.FileType kind, String about) {
        Optional<Path> chosen =
                dialogs.chooseToSave(kind, about.replaceAll("[^\\p{L}\\p{M}\\p{N}_-]+", "-") + kind.extension);
        while (chosen.isPresent()
                && !chosen.get().toString().toLowerCase(Locale.ROOT).endsWith(kind.extension)) {
            String name = chosen.get().getFileName() + kind.extension;
            Path whole = chosen.get().resolveSibling(name);
            // The dialog confirmed only the name without its extension. Ask again before replacing another file.
            chosen = Files.exists(whole, LinkOption.NOFOLLOW_LINKS)
                    ? dialogs.chooseToSave(kind, name)
                    : Optional.of(whole);
        }
        return chosen;
    }
}
