package synclab.exercises.internal.course;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.internal.ownlabs.folder.TomlText;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Labs;
import synclab.runner.scenario.BadInput;

class CourseFileTest {
    private static final String LONDON = "time_zone = \"Europe/London\"\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            salt = "s"                                          | names no lab
            [[lab]];lab = 3;;[[lab]];points = 5                 | line 4: lab: name either a built-in lab
            [[lab]];lab = 3;folder = "x"                        | line 2: lab: name either a built-in lab
            [[lab]];folder = "nowhere"                          | line 2: folder: there is no
            [[lab]];lab = 77                                    | line 2: lab: there is no lab "77"
            [[lab]];lab = 3;[[lab]];lab = "prediction"          | line 4: lab: lab 3 is in the course twice
            [[lab]];lab = 3;pionts = 5                          | line 3: pionts: unknown key
            [[lab]];lab = 3;points = 1001                       | line 3: points:
            [[lab]];lab = 3;points = 2.5                        | line 3: points:
            [lab];lab = 3                                       | double brackets
            [[lab]];lab = 3;due = 2027-01-22                    | line 3: due: a due date needs the course's time zone
            time_zone = "UTC";[[lab]];lab = 3;due = "01/02/27"  | line 4: due: use a date like
            time_zone = "UTC";[[lab]];lab = 3;due = "2027-2-30" | line 4: due: use a date like
            time_zone = "Europe/Londn";[[lab]];lab = 3          | Did you mean "Europe/London"?
            [[lab]];lab = 3;hidden = ["sequence"]               | line 3: hidden: lab 3 has no check "sequence"
            format = 2;[[lab]];lab = 3                          | line 1: format: a newer SyncLab
            secret = "short";[[lab]];lab = 3                    | line 1: secret: this is short enough to guess
            salt = "a-12345678";secret = "12345678";[[lab]];lab = 3    | line 2: secret: the salt holds this too
            late_percent_a_day = 101;[[lab]];lab = 3            | line 1: late_percent_a_day:
            [[lab]];lab = 3;[[extension]];student = "a"         | line 3: days: this is missing
            [[lab]];lab = 3;[[extension]];student = "a";lab = 4 | line 5: lab: there is no lab "4"
            [[lab]];lab = 3;[[alias]];student = "a";typed = "x";[[alias]];student = "b";typed = "X" | line 8: typed: another alias
            """)
    void namesTheFileTheLineAndTheKeyOfAMistake(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("course.toml", message);
    }

    @Test
    void refusesToHideEveryCheck() {
        String all = TomlText.list(Labs.named("3").criteria().stream().map(Criterion::name));
        assertThatThrownBy(() -> read("[[lab]]\nlab = 3\nhidden = " + all)).hasMessageContaining("no check to run");
    }

    /** London's clocks go forward on 28 March 2027, and back on 31 October. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            2027-01-22,       0,  0, 2027-01-22T23:59:59.999Z, 0
            2027-01-22,       0,  0, 2027-01-23T00:00:00Z,     1
            2027-01-22,       0,  0, 2027-01-23T23:59:59Z,     1
            2027-01-22,       0,  0, 2027-01-24T00:00:00Z,     2
            2027-01-22 17:00, 0,  0, 2027-01-22T17:00:00Z,     0
            2027-01-22 17:00, 0,  0, 2027-01-22T17:00:01Z,     1
            2027-01-22 17:00, 15, 0, 2027-01-22T17:15:00Z,     0
            2027-01-22 17:00, 15, 0, 2027-01-22T17:15:01Z,     1
            2027-01-22 17:00, 15, 0, 2027-01-23T17:15:00Z,     1
            2027-01-22 17:00, 0,  2, 2027-01-24T17:00:00Z,     0
            2027-01-22 17:00, 0,  2, 2027-01-24T17:00:01Z,     1
            2027-07-01 17:00, 0,  0, 2027-07-01T16:00:01Z,     1
            2027-03-27 17:00, 0,  0, 2027-03-28T16:00:00Z,     1
            2027-03-27 17:00, 0,  0, 2027-03-28T16:00:01Z,     2
            2027-03-27 17:00, 0,  1, 2027-03-28T16:00:01Z,     1
            2027-10-30 17:00, 0,  0, 2027-10-31T17:00:00Z,     1
            2027-10-30 17:00, 0,  0, 2027-10-31T17:00:01Z,     2
            """)
    void countsCalendarDaysLate(String due, int grace, int extraDays, Instant handedIn, int days) throws IOException {
        Course course = read(LONDON + "grace_minutes = " + grace + "\n[[lab]]\nlab = 3\ndue = \"" + due + "\"");
        assertThat(deadlineOf(course, 0).daysLate(handedIn, extraDays)).isEqualTo(days);
    }

    @Test
    void aLabsOwnLateKeysComeBeforeTheCourses() throws IOException {
        Course course = read(LONDON + """
                late_percent_a_day = 30
                [[lab]]
                lab = 3
                due = 2027-01-22
                [[lab]]
                lab = 4
                due = 2027-01-22
                late_percent_a_day = 5
                late_days = 2
                """);
        assertThat(IntStream.rangeClosed(0, 4).map(deadlineOf(course, 0)::percentOff))
                .containsExactly(0, 30, 60, 90, 100);
        assertThat(IntStream.rangeClosed(0, 3).map(deadlineOf(course, 1)::percentOff))
                .containsExactly(0, 5, 10, 100);
    }

    @Test
    void scalesMarksToThePointsAndRoundsOnce() throws IOException {
        CourseLab entry = read("[[lab]]\nlab = 3\npoints = 25").entries().get(0);
        assertThat(entry.pointsFor(10, 0)).isEqualByComparingTo("25");
        // 7/10 of 25, less 15%, is 14.875.
        assertThat(entry.pointsFor(7, 15)).isEqualByComparingTo("14.88");
        assertThat(entry.pointsFor(10, 100)).isZero();
    }

    @Test
    void aStudentGetsTheirLongestExtensionOnEachLab() throws IOException {
        Course course = read("""
                lab = [{ lab = 3 }, { lab = 4 }]
                extension = [{ student = "AB12", days = 1 }, { student = "ab12", lab = 4, days = 3 }]
                """);
        assertThat(course.extraDays(Labs.named("3"), List.of("ab12"))).isEqualTo(1);
        assertThat(course.extraDays(Labs.named("4"), List.of("someone", "ab12")))
                .isEqualTo(3);
        assertThat(course.extraDays(Labs.named("4"), List.of("ab1"))).isZero();
    }

    @Test
    void aCopyReadsBackAsTheCourseWithoutWhatIsPrivate() throws IOException {
        // The second 01:30 of that night is told from the first only by its offset.
        Course course = read(LONDON + """
                salt = "春 \\"it's\\" \\\\'"
                secret = "keep this to yourself"
                late_days = 3
                grace_minutes = 10
                [[lab]]
                lab = 3
                points = 7
                due = "2027-10-31 01:30+00:00"
                late_percent_a_day = 20
                hidden = ["sequences"]
                [[lab]]
                lab = 12
                [[extension]]
                student = "o'hara"
                lab = 3
                days = 2
                [[alias]]
                student = "o'hara"
                typed = "OHara"
                """);
        assertThat(course.withAliases(List.of("o'hara"))).containsExactly("o'hara", "ohara");
        assertThat(read(requireNonNull(CourseCopy.forStudents(course).get(CourseCopy.FILE))))
                .isEqualTo(new Course(course.salt(), Optional.empty(), course.entries(), List.of(), List.of(), false));
        assertThat(read(requireNonNull(
                        CourseCopy.forGrader(course, course::seedOf).get(CourseCopy.FILE))))
                .isEqualTo(new Course(
                        course.salt(),
                        Optional.empty(),
                        course.entries(),
                        course.extensions(),
                        course.aliases(),
                        false));
    }

    private static Deadline deadlineOf(Course course, int index) {
        return course.entries().get(index).deadline().orElseThrow();
    }

    private Course read(String text) throws IOException {
        return CourseReader.read(Files.writeString(folder.resolve("course.toml"), text));
    }
}
