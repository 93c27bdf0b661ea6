package synclab.exercises.internal.gradebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.EchoLab;
import synclab.runner.internal.files.TextFile;
import synclab.runner.scenario.BadInput;

/** Reads each site's export as it may be saved, and checks the file that goes back. */
class ClassListTest {
    private static final List<String> FOR_CANVAS = List.of(
            "Student,ID,SIS User ID,SIS Login ID,Section,Lab 40 (501)",
            "Points Possible,,,,,10",
            "\"Sample, Ada\",101,0071001,as1001,Group A,10",
            "\"Sample, Bo\",102,0071002,bs1002,Group A,0",
            "\"Dummy, Cy\",103,0071003,cd1003,Group B,0");

    @TempDir
    Path folder;

    private SampleClass sample;

    @BeforeEach
    void makeClass() {
        sample = new SampleClass(folder);
    }

    @Test
    void canvasGetsItsOwnColumnBackHoweverTheExportWasSaved() throws IOException {
        sample.submit("sampleada_101_9001_", "as1001");
        String german = SampleClass.CANVAS
                .replace("\"1,000.00\"", "1000.00")
                .replaceAll(",(?! [A-Z])", ";")
                .replace('.', ',');
        String splitNames = SampleClass.CANVAS
                .replaceFirst("Student", "LastName,FirstName")
                .replace("\n,", "\n,,")
                .replace("Possible", "Possible,")
                .replaceAll("\"(\\w+), (\\w+)\"", "$1,$2");

        for (String export : List.of(
                SampleClass.CANVAS,
                "\uFEFF" + SampleClass.CANVAS.replace("\n", "\r\n"),
                german,
                "sep=;\n" + german.replace("\"", "") + ";;;;;;;\n",
                splitNames,
                SampleClass.CANVAS.replace("10.00", "１０．００"),
                SampleClass.CANVAS.replace("Student, Test", "学生, 测试").replace("(read only)", "（只读）"))) {
            assertThat(sample.grade(export).gradebook()).as(export).isEqualTo(FOR_CANVAS);
        }
        assertThat(sample.grade(SampleClass.CANVAS, StandardCharsets.UTF_16).gradebook())
                .isEqualTo(FOR_CANVAS);
        assertThat(ClassList.read(folder.resolve("roster.csv")).columns())
                .extracting(column -> column.title() + " of " + column.maximum().orElseThrow())
                .containsExactly("Essay of 1000.00", "Lab 40 of 10.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", ":"})
    void moodlesGradebookIsReadWithEachSeparator(String separator) throws IOException {
        sample.submit("Ada Sample_102_assignsubmission_file/", "as1001");

        SampleClass.Outcome outcome = sample.grade(SampleClass.MOODLE.replace(",", separator));

        // The 102 in the folder's name is a participant's number, so it has nothing to do with Bo's ID number.
        assertThat(outcome.gradebook())
                .containsExactly(
                        "First name,Last name,ID number,Email address,Assignment: Lab 40 (Real),Last downloaded from this course",
                        "Ada,Sample,101,as1001@example.edu,10,1800000000",
                        "Bo,Sample,102,bs1002@example.edu,0,1800000000",
                        "Cy,Dummy,103,cd1003@example.edu,0,1800000000");
        assertThat(outcome.told()).contains("Matched 1 by exact full name alone", "out of 10");
    }

    @Test
    void aChineseGradebookThatExcelSavedIsKnownByItsLayout() throws IOException {
        sample.submit("某甲_55_assignsubmission_file/", "0071001");

        SampleClass.Outcome outcome = sample.grade("""
                名,姓,身份编号,机构,系别,电子邮件地址,作业：实验40 (实得分),作业：实验40 (百分比),课程总分 (实得分),最后下载
                甲,某,71001,,,jia@example.edu,-,-,-,1800000000
                """, TextFile.chinese());

        assertThat(outcome.gradebook())
                .containsExactly("\uFEFF名,姓,身份编号,电子邮件地址,作业：实验40 (实得分),最后下载", "甲,某,71001,jia@example.edu,10,1800000000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "ID,Voller Name,E-Mail,Stand,Bewertung,Bestwertung,Offen,Abgegeben,Text,Bewertet,Kommentar"})
    void aWorksheetGivesTheTimesAndGoesBackWithoutItsComments(String header) throws IOException {
        sample.setDeadline();
        sample.submit("Ada Sample_55_assignsubmission_file_/", "as1001");
        sample.submit("Bo Sample_56_assignsubmission_file_", "bs1002");

        SampleClass.Outcome outcome = sample.grade(
                header.isEmpty() ? SampleClass.WORKSHEET : SampleClass.WORKSHEET.replaceFirst(".*", header));

        assertThat(outcome.gradebook())
                .containsExactly(
                        header.isEmpty()
                                ? "Identifier,Full name,Email address,Grade,Maximum grade,Last modified (grade)"
                                : "ID,Voller Name,E-Mail,Bewertung,Bestwertung,Bewertet",
                        "Participant 55,Ada Sample,as1001@example.edu,10,10.00,-",
                        "Participant 56,Bo Sample,bs1002@example.edu,9,10.00,-",
                        "Participant 57,Cy Dummy,cd1003@example.edu,0,10.00,-");
        assertThat(outcome.told()).contains("Took a late penalty from 1 of 2", "taken to be in Asia/Shanghai");
        assertThat(outcome.marks().get(1)).endsWith(",as1001,Ada Sample,site id");
    }

    @Test
    void rowsThatWereAddedInASpreadsheetAreNoStudents() throws IOException {
        sample.submit("Ada Sample_55_assignsubmission_file/", "as1001");

        for (String export : List.of(SampleClass.CANVAS, SampleClass.MOODLE, SampleClass.WORKSHEET)) {
            assertThat(sample.grade(export + ",,,\nTotal,,306\nChecked twice\n").gradebook())
                    .isEqualTo(sample.grade(export).gradebook());
        }
    }

    @Test
    void aPlainListStaysWholeAndHoldsNoFormula() throws IOException {
        sample.submit("as1001/", "as1001");

        assertThat(sample.grade("Networks, spring\n\nName;Student ID;Room\nSample, Ada;AS1001;4\n=1+1;bs1002;-\n")
                        .gradebook())
                .containsExactly(
                        "Name,Student ID,Room,SyncLab lab 40", "\"Sample, Ada\",AS1001,4,10", "'=1+1,bs1002,-,0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Lab 40: Say it back | Lab 40 quiz |        | Lab 40: Say it back (501)
            LAB40               | Lab 4       |        | LAB40 (501)
            Lab 4               | Essay       |        | SyncLab lab 40
            Lab 40              | Essay       | essay  | Essay (500)
            Lab 40              | Lab 40      | Lab 40 (500) | Lab 40 (500)
            Lab 40              | Essay       | Resit  | Resit
            """)
    void theColumnIsOneThatClearlyFitsOrIsNamedOrIsNew(
            String second, String first, @Nullable String named, String chosen) throws IOException {
        sample.submit("as1001/", "as1001");
        sample.column = Optional.ofNullable(named);

        SampleClass.Outcome outcome =
                sample.grade(SampleClass.CANVAS.replace("Lab 40", second).replace("Essay (500)", first + " (500)"));

        assertThat(outcome.gradebook().get(0)).endsWith(",Section," + chosen);
        assertThat(outcome.told().contains("the site's maximum is 1000, but the marks are out of 10"))
                .isEqualTo(chosen.endsWith("(500)"));
    }

    @Test
    void severalLabsFillAColumnForTheirTotalOrElseOneEach() throws IOException {
        sample.course = Course.of(List.of(EchoLab.numbered(40), EchoLab.numbered(41)));
        sample.submit("as1001/", "as1001");
        String each = SampleClass.CANVAS.replace("Essay", "Lab 41");

        assertThat(sample.grade(each).gradebook()).isEqualTo(FOR_CANVAS);
        sample.submit("as1001/echo41.toml", "as1001");
        assertThat(sample.grade(each).gradebook().get(2)).endsWith("Group A,10,10");
        assertThat(sample.grade(SampleClass.CANVAS.replace("Essay", "Labs 40-41"))
                        .gradebook()
                        .get(2))
                .endsWith("Group A,20");
        assertThatThrownBy(() -> sample.grade(SampleClass.CANVAS))
                .hasMessageContainingAll("not clear", "Lab 40 (501)", "--column");
    }

    @Test
    void whatCannotBeUsedIsRefusedWithItsCause() throws IOException {
        sample.submit("as1001/", "as1001");

        Map.of(
                        SampleClass.CANVAS.replace(",102,", ",1.02E+17,"),
                        "row 5: \"1.02e+17\" is not one of Canvas's ids",
                        SampleClass.CANVAS.replace("Lab 40", "Lab 40 quiz"),
                        "--column",
                        SampleClass.WORKSHEET.replace("Maximum grade", "Scale"),
                        "graded on a scale",
                        "Ada,as1001@example.edu\nBo,bs1002@example.edu\n",
                        "no column is headed as an id",
                        "id,name\nas1001,Sample, Ada\nbs1002,Bo\n",
                        "row 2: it has more cells",
                        "id\n",
                        "lists no students",
                        "id\nzz9999\n",
                        "no submission matches",
                        "PK\3\4",
                        "Export or save it as CSV")
                .forEach((roster, cause) -> assertThatThrownBy(() -> sample.grade(roster))
                        .isInstanceOf(BadInput.class)
                        .hasMessageContaining(cause));
        sample.column = Optional.of("Current Score (2027)");
        assertThatThrownBy(() -> sample.grade(SampleClass.CANVAS))
                .hasMessageContaining("not a column that takes marks");
    }
}
