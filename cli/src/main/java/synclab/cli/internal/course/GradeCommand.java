package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.Columns;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.ProgressCounter;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.CaseSeedOption;
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.course.ClassMarks;
import synclab.exercises.course.HandIn;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.gradebook.HandInTimes;
import synclab.exercises.internal.gradebook.ImportFile;
import synclab.exercises.internal.gradebook.Matching;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.MarkSheets;
import synclab.exercises.internal.grading.SubmissionFolder;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.runner.internal.files.WriteBatch;
import synclab.runner.scenario.BadInput;

@Command(name = "grade", description = "Grade a folder of submissions, and list the class's commonest mistakes.")
final class GradeCommand implements Callable<Integer> {
    private static final int MISTAKES_SHOWN = 10;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "Holds a folder, an archive or a source file for each student.")
    Path folder = Path.of("");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Write the marks, the feedback, the written answers and, with --roster, the file to import into this folder.")
    @Nullable
    Path out;

    @Mixin
    MarkFiles files = new MarkFiles();

    @Mixin
    RosterOptions roster = new RosterOptions();

    @Mixin
    CourseOptions course = new CourseOptions();

    @Mixin
    CaseSeedOption cases = new CaseSeedOption();

    @Mixin
    WrittenOutput written = new WrittenOutput();

    @Mixin
    CopiesOutput copies = new CopiesOutput();

    GradeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Course chosen = course.chosen();
        if (out != null) {
            OutputFiles.requireOutside(out, folder);
            OutputFiles.makeFolder(out);
            files.defaultTo(out);
            roster.defaultTo(out);
            written.defaultTo(out);
        }
        roster.check();
        files.check(roster.inputs(), roster.outputs());
        List<HandIn> submissions = submissions();
        Optional<Matching> matching = roster.match(submissions, course.whole().offered());
        Optional<ImportFile> gradebook = roster.importFile(matching, chosen);
        HandInTimes times = roster.times(matching, submissions, chosen);
        List<Entrant> entrants = times.entrants();
        outputs().forEach(output -> output.check(folder, chosen, entrants));
        files.prepareFeedback(folder, submissions);

        List<GradedStudent> students = grade(chosen, times);
        MarkSheets graded = new MarkSheets(chosen, students);
        MarkSheets everyone =
                matching.map(known -> known.sheets(chosen, students)).orElse(graded);
        ClassMarks marks = new ClassMarks(
                chosen.offered(), students.stream().map(GradedStudent::marks).toList());
        WriteBatch writes = files.write(everyone, graded, marks, this::tellKept);

        terminal.print(List.of(
                "Graded " + submissions.size() + " on " + course.describe() + ", with " + cases.describeIn(chosen) + "."
                        + (writes.allSucceeded() ? " Wrote " + files.csv() + " and " + files.mistakes() + "." : "")));
        if (chosen.isDefault() && chosen.offered().stream().anyMatch(LabInternals::isPersonal)) {
            terminal.print(
                    List.of(
                            "No course file was read. If you handed one out, these are not your students' variants: add --course."));
        }
        terminal.print(matching.map(Matching::summary).orElse(List.of()));
        terminal.print(matching.map(known -> known.strangersIn(chosen)).orElse(List.of()));
        terminal.print(times.summary(students));
        if (gradebook.isPresent()) {
            writes.attempt(() ->
                    terminal.print(gradebook.get().write(students, (file, copy) -> tellKept(file.toString(), copy))));
        }
        for (GradeOutput output : outputs()) {
            writes.attempt(() -> terminal.print(output.write(chosen, entrants, students)));
        }
        long onTrust = students.stream().filter(GradedStudent::idIsOnTrust).count();
        if (onTrust > 0) {
            terminal.print(List.of("Took the id in the files on trust for " + onTrust
                    + " of the submissions. To check it, " + (matching.isPresent() ? "" : "add --roster, or ")
                    + "name each submission by its student's id."));
        }
        printFindings(marks, everyone.students());
        terminal.out().flush();
        writes.reportFailures();
        return ExitCode.PASSED;
    }

    private List<GradeOutput> outputs() {
        return List.of(written, copies);
    }

    private List<HandIn> submissions() throws IOException {
        List<HandIn> submissions = new ArrayList<>();
        for (HandIn handIn : new SubmissionFolder(course.whole().offered()).read(folder)) {
            if (!MarkFiles.isAmong(handIn.parts().get(0), roster.inputs())) {
                submissions.add(handIn);
            }
        }
        if (submissions.isEmpty()) {
            throw new BadInput(folder + " holds no submissions. Put a folder or a zip for each student in it.");
        }
        if (Files.exists(folder.resolve("pom.xml")) && Files.isDirectory(folder.resolve("src"))) {
            throw new BadInput(folder
                    + " is one workspace, not a class. Use \"synclab lab check --dir\", or name the folder above it.");
        }
        return submissions;
    }

    private List<GradedStudent> grade(Course chosen, HandInTimes times) {
        List<Entrant> entrants = times.entrants();
        ProgressCounter counter = new ProgressCounter(terminal, "Graded", entrants.size());
        List<GradedStudent> students = new ArrayList<>(
                new ClassGrader(chosen, cases.seedsIn(chosen)).grade(entrants, student -> counter.oneMore()));
        addNotes(students, times.notes());
        outputs().forEach(output -> addNotes(students, output.notes(chosen, entrants, students)));
        return students;
    }

    private static void addNotes(List<GradedStudent> students, Map<String, List<String>> notes) {
        students.replaceAll(student ->
                student.withPrivateNotes(notes.getOrDefault(student.marks().student(), List.of())));
    }

    private void printFindings(ClassMarks marks, List<GradedStudent> students) throws IOException {
        section(
                "Commonest mistakes, by students:",
                marks.mistakes().stream()
                        .limit(MISTAKES_SHOWN)
                        .map(mistake -> List.of(
                                "",
                                Integer.toString(mistake.students()),
                                mistake.lab().id(),
                                mistake.name()))
                        .toList());
        section(
                "To look at by hand:",
                students.stream()
                        .filter(student -> !student.notes().isEmpty())
                        .map(student -> List.of(
                                "", ReportText.harmless(student.marks().student()), String.join("; ", student.notes())))
                        .toList());
    }

    private void tellKept(String replaced, Path copy) {
        terminal.err().println("Replaced " + replaced + ". What was there is kept in " + copy + ".");
    }

    private void section(String heading, List<List<String>> rows) throws IOException {
        if (!rows.isEmpty()) {
            terminal.print(List.of("", heading));
            terminal.print(Columns.align(rows));
        }
    }
}
