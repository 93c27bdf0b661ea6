package synclab.exercises.internal.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.EchoLab;
import synclab.exercises.internal.grading.SubmissionFolder;
import synclab.exercises.labs.Lab;

class MatchingTest {
    private static final String LIST = "id,name,Lab 40\nas1001,Ada Sample,\nbo,Bo Sample,\n3,Cy Dummy,\n";

    @TempDir
    Path folder;

    private SampleClass sample;

    @BeforeEach
    void makeClass() {
        sample = new SampleClass(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "AS1001/, as1001",
        "lab 3 as1001 Ada/, as1001",
        "bo_lab3 (1)/, bo",
        "bo-echo40.toml, bo",
        "003/, 3",
        "as1001 Ada Sample_55_assignsubmission_file/, as1001",
        "Lab_3_bo_attempt_2027-01-22-02-51-33_, bo",
        "dummycy_3_9001_, 3",
        "lab 3/, ''",
        "Bo Other/, ''",
        "Bo Other_3_assignsubmission_file/, ''",
        "otherdee_3_9001_, ''"
    })
    void aNameMatchesOnlyByAnIdThatItSurelyHolds(String name, String id) throws IOException {
        sample.submit(name, "nobody");
        List<Lab> labs = sample.course.offered();

        Matching matching = new Matching(
                ClassList.read(sample.save("list.csv", LIST)),
                new SubmissionFolder(labs).read(folder.resolve("in")),
                labs);

        assertThat(String.join(" ", matching.entrants().get(0).ids())).isEqualTo(id);
    }

    @Test
    void aCopyUnderTheCopiersOwnNumberEarnsThemNothing() throws IOException {
        sample.submit("sampleada_101_9001_", "as1001");
        sample.submit("samplebo_102_9002_", "as1001");

        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS);

        assertThat(marksIn(outcome)).containsExactly("101=10", "102=0", "103=0");
        assertThat(outcome.marks())
                .hasSize(4)
                .last()
                .isEqualTo("cd1003,0,10,0,,submitted nothing,cd1003,\"Dummy, Cy\",");
    }

    @Test
    void aVariantOfAnIdThatTheRosterLacksGetsNoMarkUntilItIsAdded() throws IOException {
        sample.submit("sampleada_101_9001_", "ada.sample");

        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS);

        assertThat(marksIn(outcome)).containsExactly("102=0", "103=0");
        assertThat(outcome.told()).contains("made for ada.sample, which is not in the roster");
        assertThat(marksIn(sample.grade(SampleClass.CANVAS.replace("0071001", "ada.sample"))))
                .contains("101=10");
    }

    @Test
    void anAliasGivesAMistypedIdsMarkToItsStudentAndNotToACopier() throws IOException {
        sample.submit("sampleada_101_9001_", "sa1001");
        sample.submit("samplebo_102_9002_", "sa1001");
        assertThat(sample.grade(SampleClass.CANVAS).told()).contains("student = \"as1001\" and typed = \"sa1001\"");

        sample.course = new Course(
                "",
                Optional.empty(),
                sample.course.entries(),
                List.of(),
                List.of(new Course.Alias("as1001", "sa1001")),
                false);

        assertThat(marksIn(sample.grade(SampleClass.CANVAS))).containsExactly("101=10", "102=0", "103=0");
    }

    @Test
    void anExtensionOrAliasForNobodyIsNamedAndGivesNoZero() throws IOException {
        sample.submit("sampleada_101_9001_", "sa1001");
        sample.course = new Course(
                "",
                Optional.empty(),
                sample.course.entries(),
                List.of(
                        new Course.Extension("bs1002", OptionalInt.empty(), 1),
                        new Course.Extension("cd103", OptionalInt.of(40), 1)),
                List.of(new Course.Alias("as101", "sa1001")),
                false);

        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS);

        assertThat(outcome.told()).contains("an alias for cd103, as101, but");
        assertThat(marksIn(outcome)).containsExactly("102=0", "103=0");
    }

    @Test
    void aNameWithoutItsAccentsIsNoOtherName() throws IOException {
        sample.submit("samplezoe_101_9001_", "as1001");

        assertThat(sample.grade(SampleClass.CANVAS.replace("Ada", "Zoë"))
                        .marks()
                        .get(1))
                .contains("Zoë")
                .doesNotContain("another name");
    }

    @Test
    void aDeclaredIdFillsAGapButNeverDisplacesASubmissionOrAMark() throws IOException {
        sample.save("in/sampleada_101_9001_echo40.toml", EchoLab.answerOf("as1001", EchoLab.FIRST));
        sample.submit("one/", "as1001");
        sample.submit("two/", "bs1002");
        sample.submit("three/", "cd1003");

        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS.replace("Group B,,", "Group B,,6.00"));

        assertThat(marksIn(outcome)).containsExactly("101=4", "102=10");
        assertThat(outcome.marks().get(1)).startsWith("one,").contains("not matched: its files say Sample, Ada");
        assertThat(outcome.told())
                .contains("Matched 2 on trust", "(cd1003): the match is on trust, and the roster has 6.00");
    }

    @Test
    void someoneOutsideTheClassCannotEarnAMarkForAStudentInIt() throws IOException {
        sample.submit("sampleada_101_9001_", "as1001");
        sample.submit("otherdee_150_9002_", "bs1002");

        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS);

        assertThat(marksIn(outcome)).containsExactly("101=10", "103=0");
        assertThat(outcome.told()).contains("(bs1002): no submission matched, but theirs may be otherdee_150");
    }

    @Test
    void aZeroForNoWorkReplacesNoMarkAndAnExcusedStudentStaysExcused() throws IOException {
        sample.submit("as1001/", "as1001");
        sample.save("in/bs1002/notes.pdf", "");

        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS
                .replace("7.50,", "7.50,EX")
                .replace("bs1002,Group A,,", "bs1002,Group A,,8.00")
                .replace("Group B,,", "Group B,,6.00"));

        assertThat(marksIn(outcome)).isEmpty();
        assertThat(outcome.told())
                .contains("the roster says EX", "no work was found, and the roster has 8.00", "the roster has 6.00");
    }

    @Test
    void severalSubmissionsOrSeveralRowsGiveNoMark() throws IOException {
        sample.submit("as1001/", "as1001");
        sample.submit("as1001 final/", "as1001");
        sample.submit("bo/", "bo");
        sample.submit("3/", "3");

        SampleClass.Outcome outcome = sample.grade(LIST + "BO,Bo Twin,\n,Dee Blank,\n");

        assertThat(outcome.gradebook())
                .containsExactly(
                        "id,name,Lab 40",
                        "as1001,Ada Sample,",
                        "bo,Bo Sample,",
                        "3,Cy Dummy,10",
                        "BO,Bo Twin,",
                        "\"\",Dee Blank,");
        assertThat(outcome.told())
                .contains("The id bo is in rows 3, 5", "have no id, and were left out: 6", "has 2 submissions");
    }

    @Test
    void namesakesInMoodlesGradebookAreNotGuessedAt() throws IOException {
        sample.submit("Ada Sample_55_assignsubmission_file/", "nobody");
        sample.submit("Cy Dummy_57_assignsubmission_file/", "cd1003");

        SampleClass.Outcome outcome = sample.grade(SampleClass.MOODLE.replace("Bo,", "Ada,"));

        assertThat(outcome.gradebook()).hasSize(2).last().asString().startsWith("Cy,Dummy,103,cd1003@example.edu,10");
        assertThat(outcome.marks().get(1)).contains("it fits Ada Sample (101), Ada Sample (102)");
    }

    @Test
    void aStudentWhoseWorkMayBeElsewhereGetsNoZero() throws IOException {
        sample.submit("Ada Sample_55_assignsubmission_file/", "as1001");
        sample.submit("cd1o03/", "nobody");

        SampleClass.Outcome outcome = sample.grade(SampleClass.WORKSHEET);

        assertThat(outcome.gradebook()).hasSize(2);
        assertThat(outcome.told()).contains("(bs1002): Moodle has a submission of Saturday", "theirs may be cd1o03");
    }

    /** Each student's id and mark in a file for Canvas. */
    private static List<String> marksIn(SampleClass.Outcome outcome) {
        return outcome.gradebook().stream()
                .skip(2)
                .map(row -> row.replaceFirst(".*\",(\\d+),.*,", "$1="))
                .toList();
    }
}
