package synclab.exercises.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.handout.ZipWriter;
import synclab.exercises.labs.Labs;
import synclab.runner.WholeFile;
import synclab.runner.scenario.BadInput;

class RosterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bob_124         | bob_124_457_                                | bob_124_458_
            王伟_LATE_124    | 王伟_LATE_124_457_                           | 王伟_LATE_124_458_
            शर्माप्रिया_124 | शर्माप्रिया_124_457_ | शर्माप्रिया_124_458_
            สมศักดิ์_LATE_124 | สมศักดิ์_LATE_124_457_ | สมศักดิ์_LATE_124_458_
            mun\u0303oz_124 | mun\u0303oz_124_457_ | mun\u0303oz_124_458_
            mun\u0303oz_124 | mun\u0303oz_124_457_ | mu\u00F1oz_124_458_
            ශ්\u200Dරී_124 | ශ්\u200Dරී_124_457_ | ශ්\u200Dරී_124_458_
            alireza_124 | alireza_124_457_ | ali\u200Creza_124_458_
            _124 | _124_457_ | _124_458_
            Jose\u0301_99 | Jose\u0301_99_assignsubmission_file_ | Jos\u00E9_99_assignsubmission_file_
            L_zoe\u0308 | L_zoe\u0308_attempt_2025-01-31-02-51-33_ | L_zo\u00EB_attempt_2025-01-31-02-51-33_
            anon_Xy3ab      | anon_Xy3ab_457_                             | anon_Xy3ab_458_
            Carol Ng_99     | Carol Ng_99_assignsubmission_file_          | Carol Ng_99_assignsubmission_file_
            Carol Ng_99     | Carol Ng_99_assignsubmission_file/          | Carol Ng_99_assignsubmission_onlinetext/
            Lab 3_dee       | Lab 3_dee_attempt_2025-01-31-02-51-33_      | Lab 3_dee_attempt_2025-01-31-02-51-33_
            """)
    void aCourseSitesFilesForOneStudentAreGradedTogether(String student, String first, String second)
            throws IOException {
        save(first + "MyPrediction.java", second + "MyFrameGate.java");

        assertThat(Roster.of(folder)).singleElement().satisfies(handIn -> {
            assertThat(handIn.student()).isEqualTo(student);
            assertThat(handIn.doubts()).isEmpty();
            Work work = Work.read(handIn.parts());
            assertThat(Labs.chosen("2,3")).allMatch(lab -> work.answerTo(lab).started());
        });
    }

    @Test
    void namesThatDifferOnlyInAMarkAreDifferentStudents() throws IOException {
        save("कमल.java", "कमला.java");

        assertThat(Roster.of(folder))
                .hasSize(2)
                .allMatch(handIn -> handIn.doubts().isEmpty());
    }

    @Test
    void namesakesWithDifferentNumbersAreDifferentStudents() throws IOException {
        save("bob_124_457_MyPrediction.java", "bob_125_458_MyFrameGate.java");

        assertThat(Roster.of(folder))
                .allMatch(handIn -> handIn.doubts().isEmpty())
                .extracting(HandIn::student)
                .containsExactly("bob_124", "bob_125");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cs_101_7_ada.java                        | cs_101_8_bo.java
            jo/MyPrediction.java                     | Jo.java
            Jose\u0301-MyPrediction.java | JOS\u00C9-MyFrameGate.java
            O'Neil_124_457_MyPrediction.java | O'Neil_124_458_MyFrameGate.java
            bob_124_457_MyPrediction.java | bob_LATE_124_458_MyFrameGate.java
            jo.java                                  | jo (1).java
            bob-MyPrediction.java                    | bob-MyFrameGate.java
            L_dee_attempt_2025-01-31-02-51-33_A.java | L_dee_attempt_2025-02-01-09-00-00_A.java
            """)
    void whatMayOrMayNotBeOneStudentIsGradedApartAndNoted(String first, String second) throws IOException {
        save(first, second);

        List<HandIn> handIns = Roster.of(folder);

        assertThat(handIns).extracting(HandIn::student).hasSize(2).doesNotHaveDuplicates();
        assertThat(handIns)
                .allSatisfy(handIn ->
                        assertThat(handIn.doubts()).singleElement().asString().startsWith("may be the same student"));
    }

    @ParameterizedTest
    @CsvSource({
        "submissions.zip, ada/MyPrediction.java, bo/MyFrameGate.java",
        "week3.zip, ada/MyPrediction.java, bo/MyPrediction.java",
        "week3.zip, ada_1_2_MyPrediction.java, bo_3_4_MyFrameGate.java"
    })
    void aClassThatIsStillPackedIsRefused(String archive, String first, String second) {
        pack(archive, first, second);

        assertThatThrownBy(() -> Roster.of(folder)).isInstanceOf(BadInput.class).hasMessageContaining("Unpack it");
    }

    @Test
    void oneStudentsArchiveMayBeAlone() {
        pack("submission.zip", "src/lab03/MyPrediction.java", "src/lab02/MyFrameGate.java");

        assertThat(Roster.of(folder))
                .singleElement()
                .matches(handIn -> handIn.doubts().isEmpty());
    }

    @Test
    void aClassOneFolderDownIsNoted() throws IOException {
        save("week3/ada/MyPrediction.java", "week3/bo/MyPrediction.java");

        assertThat(Roster.of(folder).get(0).doubts()).singleElement().asString().contains("if it is the whole class");
    }

    private void save(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), answerFor(name));
        }
    }

    private void pack(String archive, String... names) {
        ZipWriter zip = new ZipWriter();
        List.of(names).forEach(name -> zip.add(name, answerFor(name)));
        WholeFile.write(folder.resolve(archive), zip::writeTo);
    }

    private static String answerFor(String name) {
        return Labs.named(name.contains("Gate") ? "2" : "3").answer("solution").text();
    }
}
