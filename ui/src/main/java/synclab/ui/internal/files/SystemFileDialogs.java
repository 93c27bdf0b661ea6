package synclab.ui.internal.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import synclab.stage.internal.messages.Messages;

/** The operating system's own dialogs, which start where the last one ended. */
public final class SystemFileDialogs implements FileDialogs {
    private final Window owner;
    private File folder = new File("").getAbsoluteFile();

    public SystemFileDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseToOpen(FileType kind) {
        return remember(chooser(kind, "open").showOpenDialog(owner));
    }

    @Override
    public Optional<Path> chooseToSave(FileType kind, String suggestedName) {
        FileChooser chooser = chooser(kind, "save");
        chooser.setInitialFileName(suggestedName);
        return remember(chooser.showSaveDialog(owner));
    }

    private FileChooser chooser(FileType kind, String verb) {
        String key = "files." + Messages.keyOf(kind);
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Messages.get(key + "." + verb));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : null);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(Messages.get(key), "*" + kind.extension));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(Messages.get("files.all"), "*"));
        return chooser;
    }

    private Optional<Path> remember(@Nullable File chosen) {
        if (chosen != null) {
            folder = requireNonNull(chosen.getAbsoluteFile().getParentFile());
        }
        return Optional.ofNullable(chosen).map(File::toPath);
    }
}
