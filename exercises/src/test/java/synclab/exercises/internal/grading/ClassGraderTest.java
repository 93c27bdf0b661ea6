package synclab.exercises.internal.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.course.HandIn;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseLab;
import synclab.exercises.internal.course.Deadline;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.exercises.labs.Lab;

class ClassGraderTest {
    private static final Lab LAB = EchoLab.numbered(40);
    private static final ZonedDateTime DUE = ZonedDateTime.parse("2027-03-26T17:00Z[Europe/London]");

    @TempDir
    Path folder;

    private Course course = Course.of(List.of(LAB));

    @Test
    void aWholeCopiedWorkspaceEarnsNothingOnceTheIdsAreKnown() throws IOException {
        List<GradedStudent> graded = grade(entrant("one", "ada", "ada"), entrant("two", "ada", "bo"));

        assertThat(totals(graded)).containsExactly("10", "0");
        assertThat(graded.get(1).notes()).singleElement().asString().contains("made for ada", "graded as bo");
        assertThat(graded).noneMatch(GradedStudent::idIsOnTrust);
    }

    @Test
    void aCopyEarnsNothingIfItsOriginalIsNamedByItsId() throws IOException {
        assertThat(totals(grade(entrant("Ada", "ada"), entrant("bo", "ada")))).containsExactly("10", "0");
    }

    @Test
    void twoWhoDeclareOneIdWithNothingToTellThemApartAreBothNoted() throws IOException {
        List<GradedStudent> graded = grade(entrant("one", "ada"), entrant("two", "ada"));

        assertThat(totals(graded)).containsExactly("10", "10");
        assertThat(graded).allMatch(GradedStudent::idIsOnTrust);
        assertThat(graded.get(0).notes()).containsExactly("says it is the work of ada, and so do files of two");
        assertThat(graded.get(1).notes()).containsExactly("says it is the work of ada, and so do files of one");
    }

    @Test
    void anyOfAStudentsIdsWillDoAndSoWillOneInASitesName() throws IOException {
        List<GradedStudent> graded = grade(entrant("one", "s1001", "ada", "s1001"), entrant("Lab 3_bo", "bo"));

        assertThat(totals(graded)).containsExactly("10", "10");
        assertThat(graded).allMatch(student -> student.notes().isEmpty() && !student.idIsOnTrust());
    }

    @Test
    void anAnswerThatLostItsHeadingIsGradedOnTheLikeliestId() throws IOException {
        Entrant ada = entrant("one", "ada", "ada", "s1001");
        save("one/echo40.toml", EchoLab.solutionOf("ada").replaceFirst(".*\n", ""));

        GradedStudent graded = grade(ada).get(0);

        assertThat(graded.total()).isEqualByComparingTo("10");
        assertThat(graded.notes()).singleElement().asString().endsWith("graded as ada");
    }

    @Test
    void aClassmatesFileInOnesOwnWorkspaceEarnsNothing() throws IOException {
        Entrant bo = entrant("one", "ada");
        save("one/" + StudentIds.FILE, StudentIds.line("bo"));

        GradedStudent graded = grade(bo).get(0);

        assertThat(graded.total()).isZero();
        assertThat(graded.notes()).contains("holds files that were made for ada");
    }

    /** 25 points, less 10% a day for up to 3 days, after 15 minutes' grace. The clocks go forward on 28 March. */
    @ParameterizedTest
    @CsvSource({
        "ada, 2027-03-26T17:15:00Z, 25",
        "ada, 2027-03-26T17:15:01Z, 22.5",
        "ada, 2027-03-28T16:15:00Z, 20",
        "ada, 2027-03-28T16:15:01Z, 17.5",
        "ada, 2027-03-29T16:15:01Z, 0",
        "extended, 2027-03-28T16:15:00Z, 25",
        "extended, 2027-03-28T16:15:01Z, 22.5"
    })
    void latenessCostsAShareOfThePoints(String id, Instant handedIn, String points) throws IOException {
        course = courseOf(Set.of());

        assertThat(totals(grade(new Entrant(entrant("one", id).handIn(), List.of(id), Optional.of(handedIn)))))
                .containsExactly(points);
    }

    @Test
    void feedbackExplainsNoHiddenCheckAndHoldsNoPrivateNote() throws IOException {
        course = courseOf(Set.of("second"));
        Entrant ada = new Entrant(
                entrant("ada", "ada").handIn(),
                List.of(),
                Optional.of(DUE.plusDays(1).toInstant()));
        save("ada/echo40.toml", EchoLab.answerOf("ada", EchoLab.FIRST));
        MarkSheets sheets =
                new MarkSheets(course, List.of(grade(ada).get(0).withPrivateNotes(List.of("the same as bo's"))));

        sheets.writeFeedback(folder);
        sheets.writeMarks(folder.resolve("marks.csv"));

        // 4 of 10, scaled to 25, less 10%.
        assertThat(folder.resolve("ada.txt"))
                .content()
                .contains("The course hides this check", "9 of 25 points (1 day late, 10% off)")
                .doesNotContain("word is missing", "bo's");
        assertThat(Files.readAllLines(folder.resolve("marks.csv")).get(1))
                .isEqualTo("ada,9,25,9,lab40 silent,the same as bo's,\"lab40 1 day late, 10% off\"");
    }

    @Test
    void theManyFilesOfOneAnswerAreOneStudents() throws IOException {
        for (int part = 1; part <= 3; part++) {
            save(
                    "sampleada_124_45" + part + "_echo40-" + part + ".toml",
                    EchoLab.answerOf("ada", part == 1 ? EchoLab.FIRST : EchoLab.SECOND));
        }

        List<HandIn> handIns = new SubmissionFolder(List.of(LAB)).read(folder);

        assertThat(handIns).hasSize(1);
        GradedStudent graded = grade(Entrant.unknown(handIns.get(0))).get(0);
        assertThat(graded.total()).isEqualByComparingTo("10");
        assertThat(graded.notes()).isEmpty();
    }

    @Test
    void answersToACoursesOwnLabThatWereMadeForTwoIdsAreTwoStudents() throws IOException {
        save("cs_101_7_echo40.toml", EchoLab.solutionOf("ada"));
        save("cs_101_8_echo40.toml", EchoLab.solutionOf("bo"));

        assertThat(new SubmissionFolder(List.of(LAB)).read(folder)).hasSize(2);
    }

    private static Course courseOf(Set<String> hidden) {
        return new Course(
                "",
                Optional.empty(),
                List.of(new CourseLab(LAB, 25, Optional.of(new Deadline(DUE, 15, 10, OptionalInt.of(3))), hidden)),
                List.of(new Course.Extension("extended", OptionalInt.empty(), 2)),
                List.of(),
                false);
    }

    /** A folder of this name with the solution of {@code author}, from a student who has these ids in the roster. */
    private Entrant entrant(String name, String author, String... ids) throws IOException {
        save(name + "/echo40.toml", EchoLab.solutionOf(author));
        return new Entrant(new HandIn(name, List.of(folder.resolve(name)), List.of()), List.of(ids), Optional.empty());
    }

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private List<GradedStudent> grade(Entrant... entrants) {
        return new ClassGrader(course, course::seedOf).grade(List.of(entrants), student -> {});
    }

    private static List<String> totals(List<GradedStudent> graded) {
        return graded.stream().map(student -> LabResult.plain(student.total())).toList();
    }
}
