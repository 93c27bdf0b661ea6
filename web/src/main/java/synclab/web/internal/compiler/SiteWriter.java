package synclab.web.internal.compiler;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.tooling.TeaVMToolException;

/** Writes the whole site into a folder: the script, and the files beside it. */
public final class SiteWriter {
    private static final String FILES = "synclab/web/site";

    private SiteWriter() {}

    /** Its one argument is the folder. */
    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        System.exit(write("synclab.web.internal.page.Main", Path.of(arguments[0])) ? 0 : 1);
    }

    /** Returns false, after printing the reasons, if the code cannot be compiled. */
    public static boolean write(String mainClass, Path folder) throws IOException, TeaVMToolException {
        Files.createDirectories(folder);
        for (String name : BuiltInFiles.namesUnder(FILES, SiteWriter.class).toList()) {
            try (InputStream in = requireNonNull(SiteWriter.class.getResourceAsStream("/" + name))) {
                Files.copy(in, folder.resolve(name.substring(FILES.length() + 1)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        List<File> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new)
                .toList();
        return ScriptCompiler.compile(mainClass, classPath, folder, Boolean.getBoolean("synclab.readable"));
    }
}
