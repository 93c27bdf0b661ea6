package synclab.cli.internal.options;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.exercises.internal.submissions.StudentIds;

/** The flag that says whose variants of the personal labs are meant. */
public final class StudentOption {
    @Option(
            names = "--student",
            paramLabel = "ID",
            description = "Whose variants of the personal labs: an id on the course site.")
    @Nullable
    String typed;

    public Optional<String> id() {
        return Optional.ofNullable(typed).map(StudentIds::checked);
    }
}
