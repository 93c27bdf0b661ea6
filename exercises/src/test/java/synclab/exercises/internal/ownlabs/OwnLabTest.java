package synclab.exercises.internal.ownlabs;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Grader;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseCopy;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.course.LabClashes;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Mark;
import synclab.runner.WholeFile;
import synclab.runner.internal.files.NewFile;
import synclab.runner.scenario.BadInput;

class OwnLabTest {
    private static final Grader GRADER = Grader.forStudents();

    @TempDir
    Path folder;

    @BeforeEach
    void writeACourseWithALabOfEachKind() throws IOException {
        write("code", new LabTemplate(17, "car", false).files());
        write("brief", new LabTemplate(18, "train", true).files());
        write("", Map.of("course.toml", """
                secret = "keep this to yourself"
                [[lab]]
                folder = "code"
                hidden = ["quiet"]
                [[lab]]
                folder = "brief"
                hidden = ["traffic"]
                """));
    }

    @AfterAll
    static void closeTheGrader() {
        GRADER.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            code/cases.toml | "guess", expect = 1000 | "gess", expect = 1000   | cases.toml, line 10: call: the starter has no method "gess"
            code/cases.toml | [1010, 10]             | [1010]                  | line 11: call: this gives 1 argument, but the starter has onTick(int position, int velocity)
            code/cases.toml | [1010, 10]             | [1010, "ten"]           | line 11: args: this gives "ten" where the starter has int
            code/cases.toml | [1010, 10]             | [1010, 2147483648]      | line 11: args: 2147483648 does not fit
            code/cases.toml | [1010, 10]             | [1010, "1..2"]          | line 11: args: only the arguments of a case that has "rounds"
            code/cases.toml | expect = 1000          | expect = true           | line 10: expect: this gives true where the starter has int
            code/cases.toml | new = [50, 100]        | ''                      | line 4: new: this gives 0 arguments
            code/cases.toml | "random-walks"         | "drift"                 | rounds: a random case needs the solution
            code/cases.toml | rounds = 100           | rounds = 1000           | too many calls
            code/cases.toml | check = "quiet"        | check = "drift"         | lab.toml, line 21: name: anything would pass
            code/starter/MyCar.java | int guess()    | double guess()          | line 10: call: a case cannot hold the starter's type double
            code/starter/MyCar.java | class MyCar    | class Car               | MyCar.java: this declares no class MyCar
            code/lab.toml   | format = 1             | format = 2              | line 1: format: this lab is for a newer SyncLab
            code/lab.toml   | number = 17            | number = 16             | line 2: number:
            code/lab.toml   | number = 17            | number = 18             | course.toml, line 6: folder: train and car are both lab 18
            code/lab.toml   | name = "car"           | name = "train"          | are both called train
            code/lab.toml   | "MyCar.java"           | "../MyCar.java"         | line 7: answer: name the file
            brief/lab.toml  | statesync.delta        | statesync.detla         | Did you mean "statesync.delta"?
            brief/lab.toml  | "1..6"                 | "2..6"                  | values: the starter has 1, which is not among these
            brief/lab.toml  | "1..6"                 | "0..6"                  | lab.toml, line 17: values:
            brief/lab.toml  | "response_ms"          | "response"              | Did you mean "response_ms"?
            """)
    void anInstructorsMistakeIsFoundOnReading(String file, String right, String wrong, String message)
            throws IOException {
        edit(file, right, wrong);
        assertThatThrownBy(this::course).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @Test
    void twoLabsMayNotShareAnAnswerFile() {
        assertThat(LabClashes.of(17, "mine", "Design.toml", Labs.all()).orElseThrow())
                .contains("labs 12 and 17");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkOutOfTheFolderIsRefused() throws IOException {
        Files.createSymbolicLink(folder.resolve("brief/README.md"), folder.resolve("course.toml"));
        assertThatThrownBy(this::course).hasMessageContaining("README.md: this is a link out of the lab's folder");
    }

    @Test
    void studentsGetNoAnswerAndNoHiddenTestButKnowWhatThoseAreWorth() {
        Course course = course();
        Map<String, String> files =
                WorkspaceFiles.contents(new Enrolment(course, Optional.empty()), course.offered(), "synclab");
        assertThat(String.join("\n", files.values()))
                .contains("Rule 3: an error of exactly", "remote_lag_ms")
                .doesNotContain(
                        "ticksUntilDue", "never-resends", "[7, 0]", "rounds", "max_download_kbps", "delta = true");

        write("workspace", files);
        Course copy = Enrolment.of(folder.resolve("workspace")).course();
        assertThat(CourseCopy.forStudents(copy)).isEqualTo(CourseCopy.forStudents(course));
        assertThat(copy.entries().get(0).hiddenChecks().orElseThrow()).contains("4 of the lab's 10");
        Lab lab = copy.offered().get(0);
        assertThatThrownBy(() -> GRADER.grade(lab, List.of(lab.starter()), 1))
                .hasMessageContaining("the students' copy");
    }

    @Test
    void aWorkspaceFollowsAChangedLabPastItsBackups() throws IOException {
        Path workspace = folder.resolve("workspace");
        write("code", Map.of("README.md", "# 航位推测\n\n\u3000\u3000规则\n"));
        WorkspaceFiles.add(workspace, new Enrolment(course(), Optional.empty()), course().offered(), "synclab");
        edit("code/starter/MyCar.java", "return 0;", "return -1;");
        assertThat(WorkspaceFiles.updateCourse(workspace, course()))
                .containsExactly("synclab-course/lab17/starter/MyCar.java");
        assertThat(LabInternals.definitionOf(Enrolment.of(workspace).named("car"))
                        .starters())
                .isEqualTo(LabInternals.definitionOf(course().offered().get(0)).starters());
    }

    @Test
    void theAutogradersCopyMarksAsTheFolderDoesWithNoSolution() {
        Course course = course();
        Map<String, String> files = CourseCopy.forGrader(course, course::seedOf);
        assertThat(String.join("\n", files.values())).doesNotContain("ticksUntilDue", "delta = true");
        write("grader", files);
        List<Lab> copies = Enrolment.of(folder.resolve("grader")).course().offered();

        Lab code = course.offered().get(0);
        List<Source> wrong = List.of(code.answer("never-resends"));
        List<Mark> marks =
                GRADER.grade(copies.get(0), wrong, course.seedOf(code)).marks();
        assertThat(marks)
                .isEqualTo(GRADER.grade(code, wrong, course.seedOf(code)).marks());
        assertThat(marks).extracting(Mark::passed).containsExactly(true, true, false, false);
        assertThat(marks.get(2).failure().orElseThrow().calls())
                .containsExactly(
                        "new MyCar(20, 2)", "onTick(7, 0) -> true", "onTick(7, 0) -> false", "onTick(7, 0) -> false");

        Lab brief = course.offered().get(1);
        Work renamed = new Work(
                List.of(new Source(
                        "ada_1_2_final.toml", brief.answer("solution").text())),
                List.of(),
                List.of());
        assertThat(GRADER.grade(copies.get(1), renamed.answerTo(copies.get(1)), 1)
                        .score())
                .isEqualTo(10);
        assertThat(GRADER.grade(brief, List.of(brief.starter()), 1).score()).isZero();
        assertThat(renamed.candidatesFor(code)).isEmpty();
    }

    @Test
    void everyTypeReachesARenamedClassWithAHelperAndComesBack() {
        String starter = """
                import java.util.List;
                public class MyEcho {
                    private final int[] kept = {1, 2};
                    @SuppressWarnings("unused")
                    public java.util.List<Packet> twice(final Packet packet) { return List.of(); }
                    static short count(boolean flags[], Integer... more) { return 0; }
                    public String fail() { return ""; }
                }
                """;
        write(
                "echo",
                Map.of(
                        "README.md",
                        "# Echo",
                        "starter/Packet.java",
                        "record Packet(long id, byte[] body, java.util.List<String> tags) {}",
                        "starter/MyEcho.java",
                        starter,
                        "solution/MyEcho.java",
                        starter,
                        "lab.toml",
                        """
                format = 1
                number = 40
                name = "echo"
                title = "回声"
                answer = "MyEcho.java"
                check = [{ name = "types", title = "类型", points = 1 }, { name = "throws", title = "异常", points = 1 }]
                """,
                        "cases.toml",
                        """
                [[case]]
                check = "types"
                [[case.calls]]
                call = "twice"
                args = [{ id = 5_000_000_000, body = [0xFF], tags = [" 你好，\\n"] }]
                expect = [{ id = 5_000_000_000, body = [-1], tags = [" 你好，\\n"] }, { tags = [], body = [], id = 0 }]
                [[case.calls]]
                call = "count"
                args = [[true, false], [7]]
                expect = 9
                [[case]]
                check = "throws"
                calls = [{ call = "fail", expect = "" }]
                """));
        write("copy", OwnLab.read(folder.resolve("echo"), Set.of()).forStudents());
        Lab lab = LabInternals.labOf(OwnLab.read(folder.resolve("copy"), Set.of()));
        // The answer lacks the starter's Packet.java, which the grader supplies in the answer's package.
        Source renamed = new Source(
                "Final.java",
                starter.replace("import", "package mine; import")
                        .replace("MyEcho", "Final")
                        .replace("List.of()", "List.of(packet, new Packet(0, new byte[0], List.of()))")
                        .replace("return 0", "return (short) (flags.length + Helper.first(more))")
                        .replace("return \"\"", "return \"\" + kept[2]"));
        Source helper = new Source(
                "Helper.java", "package mine; class Helper { static int first(Integer[] all) { return all[0]; } }");

        Report report = GRADER.grade(lab, new Work(List.of(helper, renamed), List.of(), List.of()).answerTo(lab), 1);
        assertThat(report.marks()).extracting(Mark::passed).containsExactly(true, false);
        assertThat(report.failures().get(0).actual()).contains("ArrayIndexOutOfBounds", "Final.java:7");
    }

    @Test
    void selfcheckGivesTheLineOfACaseThatTheSolutionFails() throws IOException {
        edit("code/cases.toml", "expect = 1030", "expect = 1020");
        edit("code/cases.toml", "rounds = 100\nnew = [\"20..30\", \"3..5\"]", "new = [1, 1]");
        edit("code/cases.toml", "[\"-20..20\", \"-5..5\"]", "[0, 0], expect = true");
        DesignLabDefinition.Audit audit = requireNonNull(
                        OwnLab.read(folder.resolve("code"), Set.of()).audits().get("cases"))
                .get();
        assertThat(audit.ok()).isFalse();
        assertThat(audit.detail()).contains("cases.toml, line 14", "Expected: 1020. Actual: 1030.");
    }

    private Course course() {
        return CourseReader.read(folder.resolve("course.toml"));
    }

    private void write(String subfolder, Map<String, String> files) {
        files.forEach((name, text) -> {
            Path file = folder.resolve(subfolder).resolve(name);
            if (!NewFile.create(file, text)) {
                WholeFile.writeText(file, out -> out.write(text));
            }
        });
    }

    private void edit(String name, String old, String replacement) throws IOException {
        String text = Files.readString(folder.resolve(name));
        assertThat(text).contains(old);
        Files.writeString(folder.resolve(name), text.replace(old, replacement));
    }
}
