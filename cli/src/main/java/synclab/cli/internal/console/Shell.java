package synclab.cli.internal.console;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import synclab.runner.CommandWords;

/** Writes commands that the user can paste. */
public final class Shell {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private Shell() {}

    /** The command that the user started SyncLab with, such as {@code ./synclab}. */
    public static String launcher() {
        String launcher = CommandWords.launcher();
        // PowerShell does not run a quoted path, and a script in this folder needs no quotes.
        boolean here =
                WINDOWS && Path.of("").toAbsolutePath().equals(Path.of(launcher).getParent());
        return here ? ".\\synclab" : quote(launcher);
    }

    /** The command that starts this copy of SyncLab from inside that folder, which need not exist yet. */
    public static String launcherFrom(Path folder) {
        return launcherFrom(folder, Path.of(CommandWords.launcher()));
    }

    public static String launcherFrom(Path folder, Path launcher) {
        if (!Files.isRegularFile(launcher)) {
            return quote(launcher.toString());
        }
        Path from = real(folder.toAbsolutePath());
        Path absolute = real(launcher.toAbsolutePath());
        if (!Objects.equals(from.getRoot(), absolute.getRoot())) {
            return quote(absolute.toString());
        }
        Path relative = from.relativize(absolute);
        String near = (relative.startsWith("..") ? relative : Path.of(".").resolve(relative)).toString();
        return quote(near.length() < absolute.toString().length() ? near : absolute.toString());
    }

    public static String quote(String word) {
        return CommandWords.quote(word, WINDOWS);
    }

    /** Resolves symbolic links, since ".." from inside a link leads to the parent of its target. */
    private static Path real(Path absolute) {
        try {
            return absolute.toRealPath();
        } catch (IOException notThereYet) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }
}
