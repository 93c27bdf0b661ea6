package synclab.web.internal.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import synclab.runner.scenario.BadInput;
import synclab.web.internal.page.Main;

/** Writes the whole site into a folder: the script, and the files beside it. */
public final class SiteWriter {
    private static final String FILES = "synclab/web/site";
    private static final Pattern LOADED_FILE = Pattern.compile("(?:href|src)=\"([\\w-]+\\.(?:css|js))(?=\")");
    private static final int BAD_INPUT = 2;

    private SiteWriter() {}

    /**
     * {@code synclab web} runs this. Its one argument is the folder. A game's folder is in the variable
     * {@code SYNCLAB_GAME}, since on Windows a command line loses characters. It exits 2 for a mistake in that game.
     */
    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        Path folder = Path.of(arguments[0]);
        String game = System.getenv("SYNCLAB_GAME");
        try {
            boolean isWritten =
                    game == null ? write(Main.class.getName(), folder) : writeWithGame(Path.of(game), folder);
            System.exit(isWritten ? 0 : 1);
        } catch (BadInput mistake) {
            System.err.println(mistake.getMessage());
            System.exit(BAD_INPUT);
        }
    }

    /** Returns false, after printing the reasons, if the code cannot be compiled. */
    public static boolean write(String mainClass, Path folder) throws IOException, TeaVMToolException {
        return finish(compile(mainClass, Stream.empty(), folder), folder);
    }

    /** The same for a site that opens on the game in a folder. Throws {@link BadInput} if the game is at fault. */
    public static boolean writeWithGame(Path game, Path folder) throws IOException, TeaVMToolException {
        SortedMap<String, byte[]> classes = GameClasses.of(game);
        Path scratch = Files.createTempDirectory("synclab-game");
        try {
            for (Map.Entry<String, byte[]> type : classes.entrySet()) {
                FileUtils.writeByteArrayToFile(
                        scratch.resolve(type.getKey().replace('.', '/') + ".class")
                                .toFile(),
                        type.getValue());
            }
            TeaVMTool tool = compile(GameMain.NAME, Stream.of(scratch.toFile()), folder);
            UnsupportedUses.refuse(tool, classes.keySet());
            return finish(tool, folder);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private static TeaVMTool compile(String mainClass, Stream<File> moreClasses, Path folder)
            throws IOException, TeaVMToolException {
        Files.createDirectories(folder);
        Stream<File> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(File::new);
        return ScriptCompiler.run(
                mainClass, Stream.concat(own, moreClasses).toList(), folder, Boolean.getBoolean("synclab.readable"));
    }

    private static boolean finish(TeaVMTool compiled, Path folder) throws IOException {
        if (!ScriptCompiler.report(compiled)) {
            return false;
        }
        for (String name : BuiltInFiles.namesUnder(FILES, SiteWriter.class).toList()) {
            try (InputStream in = requireNonNull(SiteWriter.class.getResourceAsStream("/" + name))) {
                Files.copy(in, folder.resolve(name.substring(FILES.length() + 1)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
        addVersions(folder);
        return true;
    }

    /** Puts each file's hash into the page's address for it, so that a new page never gets an old script from a cache. */
    static void addVersions(Path folder) throws IOException {
        Path page = folder.resolve("index.html");
        Matcher loaded = LOADED_FILE.matcher(Files.readString(page));
        StringBuilder versioned = new StringBuilder();
        while (loaded.find()) {
            String hash = DigestUtils.sha256Hex(Files.readAllBytes(folder.resolve(loaded.group(1))));
            loaded.appendReplacement(versioned, "$0?v=" + hash.substring(0, 10));
        }
        Files.writeString(page, loaded.appendTail(versioned));
    }
}
