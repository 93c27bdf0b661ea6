package synclab.cli.internal.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
import synclab.exercises.course.Roster;
import synclab.exercises.grading.ReportText;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.GradedStudent;
import synclab.exercises.internal.grading.MarkSheets;
import synclab.exercises.internal.marks.FeedbackFiles;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.WriteBatch;
import synclab.runner.scenario.BadInput;

@Command(name = "grade", description = "Grade a folder of submissions, and list the class's commonest mistakes.")
final class GradeCommand implements Callable<Integer> {
    private static final int MISTAKES_SHOWN = 10;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "Holds a folder, an archive or a source file for each student.")
    Path folder = Path.of("");

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description =
                    "The marks; by default marks.csv. The mistakes go beside it, and so does a copy of what it held.")
    Path csv = Path.of("marks.csv");

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Also write each student's report into this folder.")
    @Nullable
    Path feedback;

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
        List<HandIn> submissions = Roster.of(folder);
        if (submissions.isEmpty()) {
            throw new BadInput(folder + " holds no submissions. Put a folder or a zip for each student in it.");
        }
        if (Files.exists(folder.resolve("pom.xml")) && Files.isDirectory(folder.resolve("src"))) {
            throw new BadInput(folder
                    + " is one workspace, not a class. Use \"synclab lab check --dir\", or name the folder above it.");
        }
        OutputFiles.requireEnding(csv, ".csv");
        Path mistakes =
                csv.resolveSibling(csv.getFileName().toString().replaceFirst("(?i)\\.csv$", "") + "-mistakes.csv");
        WholeFile.check(mistakes);
        prepareFeedback(submissions);
        List<Entrant> entrants = submissions.stream().map(Entrant::unknown).toList();
        outputs().forEach(output -> output.check(folder, chosen, entrants));
        ProgressCounter counter = new ProgressCounter(terminal, "Graded", submissions.size());
        List<GradedStudent> students = withNotes(
                chosen,
                entrants,
                new ClassGrader(chosen, cases.seedsIn(chosen)).grade(entrants, student -> counter.oneMore()));
        ClassMarks marks = new ClassMarks(
                chosen.offered(), students.stream().map(GradedStudent::marks).toList());
        WriteBatch writes = write(new MarkSheets(chosen, students), marks, mistakes);

        terminal.print(List.of(
                "Graded " + submissions.size() + " on " + course.describe() + ", with " + cases.describeIn(chosen) + "."
                        + (writes.allSucceeded() ? " Wrote " + csv + " and " + mistakes + "." : "")));
        for (GradeOutput output : outputs()) {
            writes.attempt(() -> terminal.print(output.write(chosen, entrants, students)));
        }
        long onTrust = students.stream().filter(GradedStudent::idIsOnTrust).count();
        if (onTrust > 0) {
            terminal.print(List.of("Only their own files say whose variants " + onTrust
                    + " of them answer. To check that, add --roster, or name each submission by its student's id."));
        }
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
        terminal.out().flush();
        writes.reportFailures();
        return ExitCode.PASSED;
    }

    private List<GradeOutput> outputs() {
        return List.of(written, copies);
    }

    private List<GradedStudent> withNotes(Course chosen, List<Entrant> entrants, List<GradedStudent> graded) {
        List<GradedStudent> students = new ArrayList<>(graded);
        for (GradeOutput output : outputs()) {
            Map<String, List<String>> notes = output.notes(chosen, entrants);
            students.replaceAll(student ->
                    student.withPrivateNotes(notes.getOrDefault(student.marks().student(), List.of())));
        }
        return students;
    }

    private WriteBatch write(MarkSheets sheets, ClassMarks marks, Path mistakes) throws IOException {
        WriteBatch writes = new WriteBatch();
        writes.attempt(() -> sheets.writeMarks(csv).ifPresent(copy -> tellKept(csv.toString(), copy)));
        writes.attempt(() -> marks.writeMistakes(mistakes).ifPresent(copy -> tellKept(mistakes.toString(), copy)));
        Path reports = feedback;
        if (reports != null) {
            writes.attempt(() -> {
                List<Path> copies = sheets.writeFeedback(reports);
                if (!copies.isEmpty()) {
                    tellKept(copies.size() + " of the reports", copies.get(0).resolveSibling(""));
                }
            });
        }
        return writes;
    }

    private void tellKept(String replaced, Path copy) {
        terminal.err().println("Replaced " + replaced + ". What was there is kept in " + copy + ".");
    }

    private void prepareFeedback(List<HandIn> submissions) {
        if (feedback == null) {
            return;
        }
        if (feedback.toAbsolutePath()
                .normalize()
                .startsWith(folder.toAbsolutePath().normalize())) {
            throw new BadInput(
                    feedback + " is among the submissions, where feedback could replace one. Name a folder outside "
                            + folder + ".");
        }
        try {
            Files.createDirectories(feedback);
        } catch (IOException e) {
            throw new BadInput(feedback
                    + ": cannot make this folder. Check that no file has its name, and that you may write there.");
        }
        for (HandIn submission : submissions) {
            WholeFile.check(FeedbackFiles.of(feedback, submission.student()));
        }
    }

    private void section(String heading, List<List<String>> rows) throws IOException {
        if (!rows.isEmpty()) {
            terminal.print(List.of("", heading));
            terminal.print(Columns.align(rows));
        }
    }
}
