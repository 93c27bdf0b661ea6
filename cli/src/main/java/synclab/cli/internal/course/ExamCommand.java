package synclab.cli.internal.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import synclab.cli.internal.console.ExitCode;
import synclab.cli.internal.console.Shell;
import synclab.cli.internal.console.Terminal;
import synclab.cli.internal.options.Counts;
import synclab.cli.internal.options.CourseOptions;
import synclab.cli.internal.options.OutputFiles;
import synclab.exercises.internal.exam.Exam;
import synclab.exercises.internal.exam.ExamFiles;
import synclab.exercises.internal.exam.Examinee;
import synclab.exercises.internal.gradebook.ClassList;
import synclab.exercises.internal.labkit.LabNames;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;
import synclab.runner.sweep.Numbers;

@Command(name = "exam", description = "Write exam sheets with different numbers for each student, and their key.")
final class ExamCommand implements Callable<Integer> {
    /** As many as fit on one page. */
    private static final int MOST_QUESTIONS = 10;

    private static final int MOST_SHEETS = 2000;
    private static final int LONGEST_NAME = 60;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The folder for sheets.html, key.html and key.csv.")
    Path folder = Path.of("");

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "The exam's title; by default DIR's name. Another name gives other numbers.")
    @Nullable
    String name;

    @Option(
            names = "--roster",
            paramLabel = "CSV",
            description = "Write a named sheet for each student in this gradebook export or class list.")
    @Nullable
    Path roster;

    @Option(names = "--sheets", paramLabel = "N", description = "Write this many numbered sheets, with no names.")
    @Nullable
    Integer sheetCount;

    @Option(names = "--count", paramLabel = "N", description = "How many questions. By default 5.")
    int count = 5;

    @Mixin
    CourseOptions course = new CourseOptions();

    ExamCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Exam exam = Exam.on(course.labs(), Counts.checked("--count", count, MOST_QUESTIONS), secret(), title());
        ExamFiles files = new ExamFiles(exam.name(), exam.sheetsFor(examinees()));
        OutputFiles.makeFolder(folder);
        Path sheets = folder.resolve("sheets.html");
        Path key = folder.resolve("key.html");
        Path answers = folder.resolve("key.csv");
        // New sheets beside an old key would be marked wrongly, so no file is written unless all can be.
        List.of(sheets, key, answers).forEach(WholeFile::check);
        tellKept(sheets, files.writeSheets(sheets));
        tellKept(key, files.writeKey(key));
        tellKept(answers, files.writeAnswers(answers));
        terminal.print(List.of(
                "Wrote \"" + exam.name() + "\": " + Numbers.count(files.sheets().size(), "sheet") + " of "
                        + Numbers.count(count, "question") + ", on "
                        + LabNames.describe(exam.labs().stream().distinct().toList()) + ".",
                "Print " + sheets + ". Keep " + key + " and " + answers + " to yourself.",
                "Set it on paper: a student with SyncLab at hand can simulate a question."));
        return ExitCode.PASSED;
    }

    private String secret() {
        return course.whole()
                .secret()
                .orElseThrow(() -> new BadInput("an exam needs the course's secret, or anyone could print its key. "
                        + course.file()
                                .map(file -> file + " has none. Name your own course file, and not the students' copy;"
                                        + " or add a line secret = \"...\" at its top, with a long random text.")
                                .orElse("Run \"" + Shell.launcher()
                                        + " course init\", which makes one, and add --course course.toml.")));
    }

    private String title() {
        String title = (name == null
                        ? Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "")
                        : name)
                .strip();
        if (title.isEmpty() || title.length() > LONGEST_NAME) {
            throw new BadInput("an exam's name has 1 to " + LONGEST_NAME + " characters. Give one with --name.");
        }
        return title;
    }

    private List<Examinee> examinees() {
        if ((roster == null) == (sheetCount == null)) {
            throw new BadInput("say who sits the exam, with either --roster CSV or --sheets N.");
        }
        if (roster == null) {
            return Examinee.numbered(Counts.checked("--sheets", requireNonNull(sheetCount), MOST_SHEETS));
        }
        ClassList list = ClassList.read(roster);
        list.problems().forEach(terminal.err()::println);
        List<Examinee> students = list.idsAndNames().stream()
                .map(student -> new Examinee(student.getKey(), student.getValue()))
                .toList();
        if (students.isEmpty() || students.size() > MOST_SHEETS) {
            throw new BadInput(
                    roster + " lists " + students.size() + " students. An exam is for 1 to " + MOST_SHEETS + ".");
        }
        return students;
    }

    private void tellKept(Path file, Optional<Path> backup) {
        backup.ifPresent(
                copy -> terminal.err().println("Replaced " + file + ". What was there is kept in " + copy + "."));
    }
}
