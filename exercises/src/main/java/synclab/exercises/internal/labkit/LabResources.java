package synclab.exercises.internal.labkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import synclab.exercises.labs.Materials;
import synclab.runner.scenario.BadInput;

/** Reads the course's files, which are resources of this module. Paths start below {@link Materials#ROOT}. */
public final class LabResources {
    private LabResources() {}

    public static Optional<String> find(String path) {
        try (InputStream in = LabResources.class.getResourceAsStream("/" + Materials.ROOT + path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** False in a student's copy of SyncLab. */
    public static boolean hasAnswers() {
        return find(Materials.ANSWERS + "README.md").isPresent();
    }

    /** Throws in a student's copy of SyncLab, which has neither the answers nor the classes that work them out. */
    public static void requireAnswers() {
        if (!hasAnswers()) {
            throw new BadInput("this copy of SyncLab holds no answers. Use the instructor's copy.");
        }
    }
}
