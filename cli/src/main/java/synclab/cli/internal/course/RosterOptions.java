package synclab.cli.internal.course;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.course.HandIn;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.gradebook.ClassList;
import synclab.exercises.internal.gradebook.HandInTimes;
import synclab.exercises.internal.gradebook.ImportFile;
import synclab.exercises.internal.gradebook.Matching;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/** The flags that tie a class's submissions to a course site's list of it, and send the marks back there. */
final class RosterOptions {
    @Option(
            names = "--roster",
            paramLabel = "CSV",
            description =
                    "The class: Canvas's or Moodle's gradebook export, a Moodle grading worksheet, or a list with an id column.")
    @Nullable
    Path roster;

    @Option(
            names = "--gradebook",
            paramLabel = "CSV",
            description = "Also write the file that the roster's site imports.")
    @Nullable
    Path gradebook;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description =
                    "The gradebook's column for the total, old or new. By default, those that are named for the labs.")
    @Nullable
    String column;

    @Option(
            names = "--handed-in",
            paramLabel = "CSV",
            description = "Each student's id and time of handing in, for late penalties.")
    @Nullable
    Path handedIn;

    /** With a roster, puts the file to import into the folder, unless a flag has given it a place. */
    void defaultTo(Path folder) {
        if (roster != null && gradebook == null) {
            gradebook = folder.resolve("import.csv");
        }
    }

    List<Path> inputs() {
        return Stream.of(roster, handedIn).flatMap(Stream::ofNullable).toList();
    }

    List<Path> outputs() {
        return Stream.ofNullable(gradebook).toList();
    }

    void check() {
        if (gradebook != null && roster == null) {
            throw new BadInput("--gradebook needs the site's export, to know who is who. Give it with --roster.");
        }
        if (column != null && gradebook == null) {
            throw new BadInput("--column names a column of the gradebook. Add --roster, and --out or --gradebook.");
        }
        if (gradebook != null) {
            OutputFiles.requireEnding(gradebook, ".csv");
        }
    }

    /** Takes every lab that a submission may answer. */
    Optional<Matching> match(List<HandIn> submissions, List<Lab> labs) {
        return Optional.ofNullable(roster).map(file -> new Matching(ClassList.read(file), submissions, labs));
    }

    Optional<ImportFile> importFile(Optional<Matching> matching, Course course) {
        return Optional.ofNullable(gradebook)
                .map(file -> new ImportFile(file, matching.orElseThrow(), course, Optional.ofNullable(column)));
    }

    HandInTimes times(Optional<Matching> matching, List<HandIn> submissions, Course course) {
        List<Entrant> entrants = matching.map(Matching::entrants)
                .orElseGet(() -> submissions.stream().map(Entrant::unknown).toList());
        return new HandInTimes(course, entrants, matching, Optional.ofNullable(handedIn));
    }
}
