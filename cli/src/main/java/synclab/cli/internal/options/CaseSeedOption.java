package synclab.cli.internal.options;

import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.exercises.internal.course.Course;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** The flag that seeds the test cases in the labs' checks. */
public final class CaseSeedOption {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Other cases for the same rules. Students see seed 1 by default.")
    @Nullable
    Long given;

    public long seed() {
        return given == null ? Labs.PUBLIC_SEED : given;
    }

    /** The seed that each lab is graded on: this flag's, or else the one that the course's secret gives. */
    public ToLongFunction<Lab> seedsIn(Course course) {
        return lab -> given == null ? course.seedOf(lab) : given;
    }

    /** Such as {@code seed 12}. It does not give away a seed that comes from the secret. */
    public String describeIn(Course course) {
        return given == null && course.secret().isPresent() ? "the course's secret" : "seed " + seed();
    }
}
