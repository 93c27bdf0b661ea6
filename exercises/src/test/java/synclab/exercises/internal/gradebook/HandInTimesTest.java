package synclab.exercises.internal.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.SubmissionFolder;
import synclab.runner.scenario.BadInput;

class HandInTimesTest {
    @TempDir
    Path folder;

    private SampleClass sample;

    @BeforeEach
    void makeClass() {
        sample = new SampleClass(folder);
        sample.setDeadline();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Friday, 22 January 2027, 5:03 PM     | 2027-01-22T17:03
            Friday, January 22, 2027, 12:03 AM   | 2027-01-22T00:03
            Friday, 22 January 2027, 12:03 pm    | 2027-01-22T12:03
            Freitag, 5. März 2027, 17:03         | 2027-03-05T17:03
            martes, 2 de febrero de 2027, 09:03  | 2027-02-02T09:03
            2027年01月22日 星期五 17:03           | 2027-01-22T17:03
            2027年1月22日 星期五 下午 5:03        | 2027-01-22T17:03
            1/2/2027 17:03                       | none
            Friday, 32 January 2027, 5:03 PM     | none
            """)
    void moodlesTimesAreReadUnlessTheyAreAmbiguous(String text, String time) {
        assertThat(MoodleTimes.parse(text, ZoneOffset.UTC)
                        .map(read -> read.toLocalDateTime().toString())
                        .orElse("none"))
                .isEqualTo(time);
    }

    @Test
    void blackboardsNamesGiveTheTimeUnlessTheInstructorGivesAnother() throws IOException {
        sample.submit("Lab 40_ada_attempt_2027-01-23-17-00-01_", "ada");
        sample.submit("Lab 40_bo_attempt_2027-01-23-17-00-01_", "bo");
        sample.handedIn = Optional.of(sample.save("times.csv", "BO,2027-01-22 09:00Z\ndee,2027-01-22\n"));

        SampleClass.Outcome outcome = sample.grade("username\nada\nbo\n");

        assertThat(outcome.gradebook()).containsExactly("username,SyncLab lab 40", "ada,8", "bo,10");
        assertThat(outcome.told()).contains("match no submission: dee");
    }

    @Test
    void onCanvasOnlyALateSubmissionIsNotedForHavingNoTime() throws IOException {
        sample.submit("sampleada_LATE_101_9001_", "as1001");
        sample.submit("samplebo_102_9002_", "bs1002");
        sample.submit("dummycy_LATE_103_9003_", "cd1003");
        List<Entrant> entrants = new SubmissionFolder(sample.course.offered())
                .read(folder.resolve("in")).stream().map(Entrant::unknown).toList();
        Path times = sample.save("times.csv", "id,time\n101,2027-01-23\n");

        Map<String, List<String>> notes =
                new HandInTimes(sample.course, entrants, Optional.empty(), Optional.of(times)).notes();

        assertThat(notes.get("sampleada_LATE_101")).containsExactly("Canvas says it was late");
        assertThat(notes.get("samplebo_102")).isEmpty();
        assertThat(notes.get("dummycy_LATE_103")).anyMatch(note -> note.startsWith("no time"));
    }

    @Test
    void canvasGivesNoTimeAndMayTakeAPenaltyOfItsOwn() throws IOException {
        sample.submit("sampleada_LATE_101_9001_", "as1001");

        assertThat(sample.grade(SampleClass.CANVAS).told())
                .contains("No late penalty was applied to 1 of 1", "Nothing was taken off here");

        sample.handedIn = Optional.of(sample.save("times.csv", "Student ID;Date;Time\n71001;2027/1/22;17:01\n"));
        SampleClass.Outcome outcome = sample.grade(SampleClass.CANVAS);

        assertThat(outcome.gradebook().get(2)).endsWith(",9");
        assertThat(outcome.told()).contains("penalised twice").doesNotContain("No late penalty");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,time/ada,1-2-2027 17:03              | row 2: "1-2-2027 17:03" is not a time
            id,time/ada,2027-01-22/ada,2027-01-23   | row 3: "ada" already has another time
            id,time/,/,/,/,/,2027-01-22             | row 6: this time has no id
            id,room/ada,4                           | one headed "time"
            """)
    void aTableOfTimesThatIsUnclearIsRefused(String rows, String cause) throws IOException {
        Path file = sample.save("times.csv", rows.replace('/', '\n'));

        assertThatThrownBy(() -> TimesFile.read(file, ZoneOffset.UTC))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }
}
