package synclab.runner.internal.sources;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** The source files that the build puts beside the classes. Each is named like "statesync/Server.java". */
public final class SourceFiles {
    public static final String FOLDER = "synclab/source/";

    /** A released class never moves, so it shows where the others are. */
    public static final String LANDMARK = "core/Rules.java";

    private SourceFiles() {}

    /** A students' handout leaves the source out, since it holds the labs' answers. */
    public static boolean areIncluded() {
        return has(LANDMARK);
    }

    static boolean has(String file) {
        try (InputStream in = SourceFiles.class.getResourceAsStream("/" + FOLDER + file)) {
            return in != null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> linesOf(String file) {
        try (InputStream in = Objects.requireNonNull(SourceFiles.class.getResourceAsStream("/" + FOLDER + file))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> all() {
        URL landmark = Objects.requireNonNull(SourceFiles.class.getResource("/" + FOLDER + LANDMARK));
        try (Stream<String> names = namesAround(landmark)) {
            return names.filter(name -> name.endsWith(".java")).sorted().toList();
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list the source files beside " + landmark, e);
        }
    }

    @SuppressWarnings("StreamResourceLeak") // The caller closes it.
    private static Stream<String> namesAround(URL landmark) throws IOException, URISyntaxException {
        if (landmark.openConnection() instanceof JarURLConnection jar) {
            return jar.getJarFile().stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(FOLDER))
                    .map(name -> name.substring(FOLDER.length()));
        }
        Path folder = Path.of(landmark.toURI().resolve(".."));
        return Files.walk(folder, FileVisitOption.FOLLOW_LINKS)
                .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'));
    }
}
