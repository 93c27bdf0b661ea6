package synclab.exercises.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

/** What students' code does besides giving wrong answers. Each case is lab 3's solution with a line added. */
class GraderTest {
    private static final Lab LAB = Labs.named("prediction");
    private static final Grader GRADER = Grader.forStudents();

    /** True only in the check "late", which is worth 2. In the sequences the mover is a record. */
    private static final String IN_ONE_CHECK =
            "if (tick == 2 && newestTick == 4 && pending.isEmpty() && !(mover instanceof Record)) ";

    @AfterAll
    static void noProcessIsLeft() {
        GRADER.close();

        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pending.get(7).name();                                        | exception | at onSnapshot (MyPrediction.java:
            return onSnapshot(tick, ack, position);                       | exception | StackOverflowError
            return null;                                                  | null      | null in place of a value
            mover.move(null, Key.UP);                                     | null      | null in place of a value
            while (true) {}                                               | time      | still running after 2 s
            System.exit(0);                                               | exit      | exit code 0
            while (true) System.out.println("PASS");                      | output    | printed over 256 KB
            for (var all = new java.util.ArrayList<>(); ; ) all.add(new long[9999]); | memory | out of memory
            new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println("PASS 10/10"); | garbled | stream
            """)
    void misbehaviourCostsTheCheckThatItHappensInAndNoOther(String line, String mistake, String message) {
        Report report = gradeWith(IN_ONE_CHECK + line);

        assertThat(report.score()).isEqualTo(8);
        assertThat(report.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.mistake()).isEqualTo(mistake);
            assertThat(failure.actual()).contains(message);
            assertThat(failure.calls()).last().asString().startsWith("onSnapshot(2, 0, ");
        });
    }

    /** Many calls travel together there, and the report must still end with the one that went wrong. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return null;     | null
            while (true) {}  | time
            System.exit(0);  | exit
            """)
    void misbehaviourDeepInASequenceIsTracedToItsCall(String line, String mistake) {
        Report report = gradeWith("if (pending.size() == 270) " + line);

        assertThat(report.score()).isEqualTo(8);
        assertThat(report.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.mistake()).isEqualTo(mistake);
            assertThat(failure.calls())
                    .last()
                    .asString()
                    .startsWith("onSnapshot(")
                    .doesNotContain("->");
        });
    }

    @Test
    void aHelperThatImplementsTheLabTooIsNotTakenForTheAnswer() {
        Source helper = new Source(
                "common/Base.java",
                LAB.starter()
                        .text()
                        .replace("lab03", "common")
                        .replace("final class MyPrediction", "class Base")
                        .replace("MyPrediction", "Base"));
        String answer = LAB.answer("solution")
                .text()
                .replace("implements Prediction", "extends common.Base")
                .replace("this.mover = mover;", "super(start, mover); this.mover = mover;");

        assertThat(GRADER.grade(LAB, List.of(new Source(LAB.fileName(), answer), helper), 1)
                        .failures())
                .isEmpty();
    }

    @Test
    void afterThreeTimeoutsTheRestIsNotRun() {
        Report report = gradeWith("while (tick > 0) mover.move(position, Key.UP);");

        assertThat(report.score()).isZero();
        assertThat(report.failures())
                .extracting(failure -> failure.actual().startsWith("not run"))
                .containsExactly(false, false, false, true, true, true);
    }

    @Test
    void printingPassEarnsNothingAndCannotDriveTheTerminal() {
        Source starter = LAB.starter();
        String boast = "System.out.println(\"\\u001b[2J\\nPASS lab 3: 10 of 10\"); return shown;";

        Report report = grade(starter.text().replace("return shown;", boast));

        assertThat(report.score()).isZero();
        assertThat(ReportText.plain(true).lines(report))
                .noneMatch(line -> line.startsWith("PASS") || line.contains("\u001b"))
                .anyMatch(line -> line.endsWith("| PASS lab 3: 10 of 10"));
    }

    @Test
    void aCompileErrorFailsEveryCheckAndShowsItsLine() {
        Report report = gradeWith("int wrong = position;");

        assertThat(report.failures())
                .hasSize(6)
                .allSatisfy(failure -> assertThat(failure.actual())
                        .containsPattern("MyPrediction.java:\\d+: incompatible types")
                        .endsWith("| int wrong = position;"));
    }

    @Test
    void theGradersOwnClassesAreOutOfReach() {
        assertThat(gradeWith("synclab.exercises.labs.Labs.all();")
                        .failures()
                        .get(0)
                        .mistake())
                .isEqualTo("compile-error");
        assertThat(gradeWith(
                                "try { Class.forName(\"synclab.exercises.labs.Labs\"); return null; } catch (ClassNotFoundException e) {}")
                        .passed())
                .isTrue();
    }

    @Test
    void aChangedConstructorIsNamed() {
        Report report =
                grade(LAB.answer("solution").text().replace("Point start, Mover mover", "Mover mover, Point start"));

        assertThat(report.failures())
                .hasSize(6)
                .allSatisfy(failure -> assertThat(failure.actual()).endsWith("has a constructor (Point, Mover)"));
    }

    @Test
    void twoNodesShareNoStaticField() {
        assertThat(grade(LAB.answer("solution")
                                .text()
                                .replace("private int newestTick", "private static int newestTick"))
                        .passed())
                .isTrue();
    }

    @Test
    void aProcessThatTheCodeStartsIsEnded(@TempDir Path folder) throws Exception {
        Path pid = folder.resolve("pid");
        Path sleeper = Files.writeString(
                folder.resolve("S.java"),
                "class S { public static void main(String[] a) throws Exception { Thread.sleep(60000); } }");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

        gradeWith((IN_ONE_CHECK + "try { java.nio.file.Files.writeString(java.nio.file.Path.of(\"" + pid
                        + "\"), \"\" + new ProcessBuilder(\"" + java + "\", \"" + sleeper
                        + "\").inheritIO().start().pid()); System.exit(1); } catch (Exception e) {}")
                .replace('\\', '/'));

        // One that has been killed, but not yet collected by the system, has no command.
        assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid)))
                        .flatMap(process -> process.info().command()))
                .isEmpty();
    }

    @Test
    void aSeedChangesTheCasesAndRepeatsThem() {
        List<Source> wrong = List.of(LAB.answer("snaps"));
        Report first = GRADER.grade(LAB, wrong, 7);

        assertThat(GRADER.grade(LAB, wrong, 7)).isEqualTo(first);
        assertThat(GRADER.grade(LAB, wrong, 8).failures().get(0).expected())
                .isNotEqualTo(first.failures().get(0).expected());
    }

    private static Report gradeWith(String line) {
        return grade(LAB.answer("solution")
                .text()
                .replace("if (tick <= newestTick) {", line + "\nif (tick <= newestTick) {"));
    }

    private static Report grade(String text) {
        return GRADER.grade(LAB, List.of(new Source(LAB.fileName(), text)), Labs.PUBLIC_SEED);
    }
}
