package synclab.cli.internal.options;

import org.jspecify.annotations.Nullable;
import synclab.exercises.Trial;
import synclab.runner.Parts;

/**
 * The engine that {@code --lab} asks for. Close it, since a student's class runs in a child JVM.
 *
 * @param name tells the user which engine this is; it is null for SyncLab's own
 * @param trial the student's class, if that is what the parts call
 */
public record LabEngine(
        @Nullable String name, Parts parts, @Nullable Trial trial) implements AutoCloseable {
    static final LabEngine STANDARD = new LabEngine(null, Parts.STANDARD, null);

    /** Whether the lab has put a fault into it. */
    public boolean isFaulty() {
        return trial == null && !parts.equals(Parts.STANDARD);
    }

    /** For a run that nobody watches, in which a class's first wrong answer should be reported. */
    public Parts refereedParts() {
        return trial == null ? parts : trial.refereedParts();
    }

    @Override
    public void close() {
        if (trial != null) {
            trial.close();
        }
    }
}
