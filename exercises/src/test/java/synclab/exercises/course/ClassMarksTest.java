package synclab.exercises.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.exercises.internal.handout.ZipWriter;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.WholeFile;

class ClassMarksTest {
    private static final Lab LAB = Labs.named("3");

    @TempDir
    Path submissions;

    @TempDir
    Path out;

    @Test
    void aNoteSaysWhatWasThereInPlaceOfWork() throws IOException {
        save("ada/MyPrediction.java", LAB.starter().text());
        Files.createDirectory(submissions.resolve("bo"));
        save("cy/MyPrediction.class", "");
        save("cy/MyPrediction.docx", "PK");
        WholeFile.write(submissions.resolve("di.zip"), bytes -> {
            ZipWriter zip = new ZipWriter();
            zip.add("report.pdf", "");
            zip.writeTo(bytes);
        });
        save("ed.docx", "PK");

        assertThat(grade().students())
                .flatExtracting(StudentMarks::notes)
                .containsExactly(
                        "no work found: the starter is unchanged in MyPrediction.java",
                        "no work found: it is empty",
                        "no work found: wanted MyPrediction.java, but it holds only MyPrediction.class, MyPrediction.docx",
                        "no work found: wanted MyPrediction.java, but it holds only report.pdf",
                        "no work found: wanted MyPrediction.java, but it holds only ed.docx");
    }

    @Test
    void aClassAmongTheStudentsIsNoted() throws IOException {
        for (String student : List.of("ada", "late/bo", "late/cy", "late/di")) {
            save(student + "/MyPrediction.java", LAB.starter().text());
        }

        assertThat(grade().students().get(1).notes().get(0)).startsWith("may hold several students' work: bo/");
    }

    @Test
    void theExampleOfACompileErrorIsTheCompilers() throws IOException {
        save("ada/MyPrediction.java", "class MyPrediction { int tick }");

        assertThat(grade().mistakes().get(0).example())
                .contains("MyPrediction.java:1: ';' expected")
                .hasLineCount(1);
    }

    @Test
    void whatAFileHeldIsKeptUnlessItIsTheSame() throws IOException {
        Files.createDirectory(submissions.resolve("ada"));
        ClassMarks marks = grade();
        Path csv = out.resolve("marks.csv");
        assertThat(marks.writeMarks(csv)).isEmpty();
        assertThat(marks.writeMarks(csv)).isEmpty();

        for (String edit : List.of("ada,9", "ada,8")) {
            Files.writeString(csv, edit);
            assertThat(marks.writeMarks(csv)).isPresent();
        }
        Files.writeString(out.resolve("ada.txt"), "See me.");

        assertThat(marks.writeFeedback(out)).containsExactly(out.resolve("old/ada.old-1.txt"));
        assertThat(out.resolve("old/ada.old-1.txt")).hasContent("See me.");
        assertThat(out.resolve("marks.old-1.csv")).hasContent("ada,9");
        assertThat(out.resolve("marks.old-2.csv")).hasContent("ada,8");
        assertThat(csv).content().startsWith("student,");
    }

    @Test
    void whatCannotBeWrittenAfterGradingIsKeptBesideItAndStopsNothingElse() throws IOException {
        Files.createDirectory(submissions.resolve("ada"));
        Files.createDirectory(submissions.resolve("bo"));
        ClassMarks marks = grade();
        Path csv = Files.createDirectory(out.resolve("marks.csv"));
        Files.createDirectory(out.resolve("ada.txt"));

        assertThatThrownBy(() -> marks.writeMarks(csv)).hasMessageContaining("marks.new-1.csv");
        assertThatThrownBy(() -> marks.writeFeedback(out)).hasMessageContaining("ada.new-1.txt");

        assertThat(out.resolve("marks.new-1.csv")).content().contains("ada,0,10", "bo,0,10");
        assertThat(out.resolve("ada.new-1.txt")).content().startsWith("no work found");
        assertThat(out.resolve("bo.txt")).content().startsWith("no work found");
    }

    private ClassMarks grade() {
        return ClassMarks.grade(Roster.of(submissions), List.of(LAB), Labs.PUBLIC_SEED, student -> {});
    }

    private void save(String name, String text) throws IOException {
        Files.createDirectories(submissions.resolve(name).getParent());
        Files.writeString(submissions.resolve(name), text);
    }
}
