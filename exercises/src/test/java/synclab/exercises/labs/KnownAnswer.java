package synclab.exercises.labs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import synclab.exercises.child.Source;

/** An answer under {@code src/test/resources/answers}, in a folder whose name says whether it is right or wrong. */
public record KnownAnswer(Lab lab, String name, Source source) {
    private static final Path ROOT = Path.of("src/test/resources/answers");

    /** A new lab need not have any yet. */
    public static List<KnownAnswer> all() {
        return Labs.all().stream()
                .filter(lab -> Files.isDirectory(ROOT.resolve(lab.folder())))
                .flatMap(lab -> Stream.of(ROOT.resolve(lab.folder()).toFile().list())
                        .sorted()
                        .map(name -> of(lab, name)))
                .toList();
    }

    static KnownAnswer of(Lab lab, String name) {
        try {
            Path file = ROOT.resolve(lab.folder()).resolve(name).resolve(lab.fileName());
            return new KnownAnswer(lab, name, new Source(lab.fileName(), Files.readString(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean isRight() {
        return name.startsWith("right-");
    }

    @Override
    public String toString() {
        return lab.folder() + "/" + name;
    }
}
