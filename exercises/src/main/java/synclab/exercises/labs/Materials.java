package synclab.exercises.labs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The course's files, which are resources of this module. */
public final class Materials {
    public static final String ROOT = "synclab/exercises/";
    /** The folder of what students are given: each lab's README, starter, hints and scenarios. */
    public static final String LABS = "labs/";
    /** The folder of each lab's solutions and wrong answers, which a handout leaves out. */
    public static final String ANSWERS = "answers/";

    private Materials() {}

    public static String text(String path) {
        return find(path).orElseThrow(() -> new IllegalStateException("The build lacks " + ROOT + path));
    }

    static Optional<String> find(String path) {
        try (InputStream in = Materials.class.getResourceAsStream("/" + ROOT + path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
