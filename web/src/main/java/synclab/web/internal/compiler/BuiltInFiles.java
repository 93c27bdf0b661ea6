package synclab.web.internal.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.runner.internal.compiler.InMemoryCompiler;
import synclab.runner.internal.sources.SourceFiles;
import synclab.runner.lesson.Excerpt;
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
            for (Map.Entry<String, String> file : texts().entrySet()) {
                json.writeStringField(file.getKey(), file.getValue());
            }
            json.writeEndObject();
        }
    }

    /** By the resource's name. */
    static Map<String, String> texts() throws IOException {
        List<Lesson> lessons = Lessons.builtInNames().stream()
                .map(Lessons::builtIn)
                .filter(lesson -> lesson.presentation().onStage())
                .toList();
        List<String> names = Stream.of(
                        namesUnder("synclab/scenarios", Scenarios.class),
                        namesUnder("synclab/stage", StageFiles.class).filter(name -> !name.endsWith(".class")),
                        Stream.of("synclab/lessons/index.txt"),
                        lessons.stream().map(lesson -> "synclab/lessons/" + lesson.name() + ".toml"))
                .flatMap(some -> some)
                .toList();
        Map<String, String> texts = new TreeMap<>();
        for (String name : names) {
            try (InputStream in = requireNonNull(BuiltInFiles.class.getResourceAsStream("/" + name), name)) {
                texts.put(name, new String(in.readAllBytes(), UTF_8));
            }
        }
        texts.put(SourceFiles.FOLDER + SourceFiles.LANDMARK, "");
        lessons.stream()
                .flatMap(lesson -> lesson.source().stream())
                .collect(groupingBy(Excerpt::file))
                .forEach((file, excerpts) -> texts.put(SourceFiles.FOLDER + file, onlyQuoted(file, excerpts)));
        return texts;
    }

    /** A source file with every line emptied that no lesson quotes, since the rest would answer some of the labs. */
    private static String onlyQuoted(String file, List<Excerpt> excerpts) {
        List<String> lines = SourceFiles.linesOf(file);
        return IntStream.rangeClosed(1, lines.size())
                .mapToObj(number -> excerpts.stream()
                                .anyMatch(quote -> number >= quote.firstLine()
                                        && number
                                                < quote.firstLine()
                                                        + quote.lines().size())
                        ? lines.get(number - 1)
                        : "")
                .collect(joining("\n", "", "\n"));
    }

    /** The files under a folder of the jar, or the folder of classes, that {@code neighbour} comes from. */
    static Stream<String> namesUnder(String folder, Class<?> neighbour) {
        try {
            Path source = InMemoryCompiler.homeOf(neighbour);
            if (Files.isDirectory(source)) {
                return namesUnder(source, folder).stream();
            }
            try (FileSystem jar = FileSystems.newFileSystem(source)) {
                return namesUnder(jar.getPath("/"), folder).stream();
            }
        } catch (IOException e) {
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
