package synclab.cli.internal.course;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.grading.Report;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.written.MarkingPage;
import synclab.exercises.internal.written.WrittenWork;

/** The page of written answers that {@code course grade} can write. */
final class WrittenOutput implements GradeOutput {
    @Option(
            names = "--written",
            paramLabel = "FILE",
            description = "Also collect the written answers into this HTML page, question by question.")
    @Nullable
    Path file;

    /** Puts the page into the folder, unless a flag has given it a place. */
    void defaultTo(Path folder) {
        file = requireNonNullElse(file, folder.resolve("written.html"));
    }

    @Override
    public void check(Path submissions, Course course, List<Entrant> entrants) {
        if (file != null) {
            OutputFiles.requireOutside(file, submissions);
            OutputFiles.requireEnding(file, ".html");
        }
    }

    @Override
    public List<String> write(Course course, List<Entrant> entrants, List<GradedStudent> students) {
        if (file == null) {
            return List.of();
        }
        List<WrittenWork> works = IntStream.range(0, entrants.size())
                .mapToObj(index -> new WrittenWork(
                        entrants.get(index).handIn(),
                        students.get(index).marks().reports().stream()
                                .map(Report::lab)
                                .toList()))
                .toList();
        Optional<Path> backup = MarkingPage.write(file, course.offered(), works);
        return List.of("Wrote " + file + ", with the written answers of "
                + works.stream().filter(work -> !work.isEmpty()).count() + " of the " + works.size() + "."
                + backup.map(copy -> " What was there is kept in " + copy + ".").orElse(""));
    }
}
