package synclab.web.internal.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import synclab.runner.internal.sources.SourceFiles;
import synclab.runner.lesson.Lesson;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Scenarios;
import synclab.stage.internal.words.StageFiles;
import synclab.web.internal.standins.Methods;

/** The resources that go into the script: scenarios, lessons, the tour and the words. */
final class BuiltInFiles {
    private BuiltInFiles() {}

    /** Adds them as text, for {@link Methods#getResourceAsStream}. TeaVM would use Base64, which compresses half as well. */
    static void appendTo(Path script) throws IOException {
        try (Writer out = Files.newBufferedWriter(script, StandardOpenOption.APPEND);
                JsonGenerator json = new JsonFactory().createGenerator(out)) {
            out.write("\nvar synclabFiles = ");
            json.writeStartObject();
            for (String name : names()) {
                try (InputStream in = requireNonNull(BuiltInFiles.class.getResourceAsStream("/" + name), name)) {
                    json.writeStringField(name, new String(in.readAllBytes(), UTF_8));
                }
            }
            json.writeEndObject();
        }
    }

    private static List<String> names() {
        List<Lesson> lessons = Lessons.builtInNames().stream()
                .map(Lessons::builtIn)
                .filter(lesson -> lesson.presentation().onStage())
                .toList();
        return Stream.of(
                        namesUnder("synclab/scenarios", Scenarios.class),
                        namesUnder("synclab/stage", StageFiles.class).filter(name -> !name.endsWith(".class")),
                        Stream.of("synclab/lessons/index.txt", SourceFiles.FOLDER + SourceFiles.LANDMARK),
                        lessons.stream().map(lesson -> "synclab/lessons/" + lesson.name() + ".toml"),
                        lessons.stream()
                                .flatMap(lesson -> lesson.source().stream())
                                .map(excerpt -> SourceFiles.FOLDER + excerpt.file()))
                .flatMap(names -> names)
                .distinct()
                .sorted()
                .toList();
    }

    /** The files under a folder of the jar, or the folder of classes, that {@code neighbour} comes from. */
    static Stream<String> namesUnder(String folder, Class<?> neighbour) {
        try {
            Path source = Path.of(neighbour
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(source)) {
                return namesUnder(source, folder).stream();
            }
            try (FileSystem jar = FileSystems.newFileSystem(source)) {
                return namesUnder(jar.getPath("/"), folder).stream();
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot list " + folder, e);
        }
    }

    private static List<String> namesUnder(Path root, String folder) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }
}
