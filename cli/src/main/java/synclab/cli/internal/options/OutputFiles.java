package synclab.cli.internal.options;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;

/** Checks on a file that a command is going to write, made before the work that fills it. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Makes the folder, unless it is there. */
    public static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInput(folder
                    + ": cannot make this folder. Check that no file has its name, and that you may write there.");
        }
    }

    /** An output among the submissions could replace one, and the next run would grade it as a student. */
    public static void requireOutside(Path output, Path submissions) {
        if (output.toAbsolutePath()
                .normalize()
                .startsWith(submissions.toAbsolutePath().normalize())) {
            throw new BadInput(output + " is among the submissions. Name a place outside " + submissions + ".");
        }
    }

    /** A slip of the Tab key must not put an archive or a report in place of someone's source file. */
    public static void requireEnding(Path file, String ending) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + ": this is a folder. Name a file.");
        }
        if (Files.isRegularFile(file)
                && !file.toString().toLowerCase(Locale.ROOT).endsWith(ending)) {
            throw new BadInput(file + " exists and is not a " + ending + " file, so it would be lost. Name another.");
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !(Files.isDirectory(folder) && Files.isWritable(folder))) {
            throw new BadInput(file + ": its folder does not exist, or cannot be written to. Check the path.");
        }
        WholeFile.check(file);
    }
}
