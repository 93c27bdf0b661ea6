package synclab.exercises.internal.copies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.exercises.child.Source;
import synclab.exercises.course.HandIn;
import synclab.exercises.course.StudentMarks;
import synclab.exercises.course.Workspace;
import synclab.exercises.grading.Report;
import synclab.exercises.grading.Work;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.labkit.LabNames;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

class CopiesTest {
    private static final Lab LAB = Labs.named("3");
    private static final String CODE = "class Mine implements Prediction {\n  int a;\n}\n";

    @TempDir
    Path folder;

    @Test
    void equalTextsAreNotedUnlessTheyAreTheStarter() throws IOException {
        List<Entrant> entrants = List.of(
                entrant("ada", CODE),
                entrant("bo", "// student = \"bo\"\r\n" + CODE.replace("\n  ", "\r\n\t")),
                entrant("cy", CODE.replace("int a", "int b")),
                entrant("di", LAB.answer("snaps").text()),
                entrant("ed", LAB.starter().text()),
                entrant("flo", LAB.starter().text()));
        assertThat(notesOn(Collections.nCopies(entrants.size(), LAB), entrants))
                .isEqualTo(Map.of(
                        "ada", List.of("lab 3 has the same text as the work of bo"),
                        "bo", List.of("lab 3 has the same text as the work of ada"),
                        "di", List.of("lab 3 has the same text as the course's own answer (snaps)")));
    }

    @Test
    void aPersonalAnswerIsComparedWithTheSolutionsOfItsOwnVariant() throws IOException {
        Course course = Course.byDefault();
        Lab own = course.forStudent(LabNames.named(course.offered(), "14"), "ada");
        Workspace.solve(folder, List.of(own), "solution", "./synclab");
        assertThat(notesOn(List.of(own), List.of(Entrant.unknown(new HandIn("ada", List.of(folder), List.of())))))
                .isEqualTo(Map.of("ada", List.of("lab 14 has the same text as the course's own answer (solution)")));
    }

    @Test
    void everyNameGetsAFolderOfItsOwnInsideTheLayout() throws IOException {
        writeJplag("../../up", "..", "Ada", "ada", "CON");
        try (Stream<Path> tree = Files.walk(folder)) {
            assertThat(tree.filter(file -> file.toString().endsWith(".java")))
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    Stream.of("base-code/MyPrediction.java"),
                                    Stream.of("______up", "__", "Ada", "ada-2", "CON_")
                                            .map(name -> "submissions/" + name + "/Mine.java"))
                            .map(folder.resolve("lab03")::resolve)
                            .toList());
        }
    }

    @Test
    void aSecondRunDropsAStudentWhoHasGoneButNothingThatAPersonWrote() throws IOException {
        writeJplag("ada", "bo");
        Path report = Files.writeString(folder.resolve("lab03-report.zip"), "mine");
        writeJplag("ada");
        assertThat(folder.resolve("lab03/submissions/bo")).doesNotExist();
        assertThat(report).exists();

        Path edited = Files.writeString(folder.resolve("lab03/submissions/ada/Mine.java"), "// my remarks");
        assertThatThrownBy(() -> writeJplag("bo")).hasMessageContaining("would be lost");
        assertThat(edited).hasContent("// my remarks");
    }

    /** The notes if each entrant had full marks on their variant of one lab. */
    private static Map<String, List<String>> notesOn(List<Lab> variants, List<Entrant> entrants) {
        return VerbatimCopies.notesOn(
                Course.of(variants.subList(0, 1)),
                entrants,
                variants.stream()
                        .map(lab -> new StudentMarks("", List.of(new Report(lab, 1, List.of())), List.of()))
                        .toList());
    }

    private void writeJplag(String... students) {
        JplagFolder jplag = new JplagFolder(folder, LAB);
        for (String student : students) {
            jplag.add(student, new Work.Answer(List.of(new Source("../../x.txt", CODE)), true, Optional.empty()));
        }
        jplag.write();
    }

    private Entrant entrant(String student, String code) throws IOException {
        Path file = Files.writeString(folder.resolve(student + ".java"), code);
        return Entrant.unknown(new HandIn(student, List.of(file), List.of()));
    }
}
