package synclab.cli.internal.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import synclab.exercises.course.HandIn;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.course.CourseReader;
import synclab.exercises.internal.gradescope.AutograderZip;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.grading.MarkSheets;
import synclab.exercises.internal.handout.HandoutZip;
import synclab.exercises.internal.workspace.Enrolment;
import synclab.exercises.internal.workspace.WorkspaceFiles;
import synclab.exercises.labs.Lab;

/** This is here because a handout is built from the classes of every module. */
class CourseSecretTest {
    @TempDir
    Path folder;

    @Test
    void theSecretAndItsSeedsStayOutOfWhatStudentsGet() throws IOException {
        String secret = "keep this to yourself";
        Course course = CourseReader.read(
                Files.writeString(folder.resolve("course.toml"), "secret = \"" + secret + "\"\n[[lab]]\nlab = 10"));
        Lab lab = course.offered().get(0);
        String seed = Long.toString(course.seedOf(lab));
        assertThat(seed).hasSizeGreaterThan(12);

        Path out = Files.createDirectory(folder.resolve("out"));
        Path work = out.resolve("ada");
        WorkspaceFiles.solve(work, new Enrolment(course, Optional.of("ada")), List.of(lab), "one-miss", "synclab");
        Entrant ada = Entrant.unknown(new HandIn("ada", List.of(work), List.of()));
        MarkSheets sheets =
                new MarkSheets(course, new ClassGrader(course, course::seedOf).grade(List.of(ada), done -> {}));
        sheets.writeMarks(out.resolve("marks.csv"));
        sheets.writeFeedback(Files.createDirectory(out.resolve("feedback")));
        StringBuilder written = new StringBuilder();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                written.append(Files.readString(file));
            }
        }
        assertThat(written).contains("lab10 one-miss", "FAILED").doesNotContain(secret, seed);

        HandoutZip.write(folder.resolve("handout.zip"), course, Optional.empty());
        assertThat(textIn("handout.zip")).contains("lab = 10").doesNotContain(secret, seed);
        AutograderZip.write(folder.resolve("autograder.zip"), course, course::seedOf);
        assertThat(textIn("autograder.zip")).contains(seed).doesNotContain(secret);
    }

    /** The jars are the same whatever the secret is. */
    private String textIn(String archive) throws IOException {
        StringBuilder text = new StringBuilder();
        try (ZipFile zip = new ZipFile(folder.resolve(archive).toFile())) {
            for (ZipEntry entry : zip.stream()
                    .filter(each -> !each.getName().endsWith(".jar"))
                    .toList()) {
                text.append(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return text.toString();
    }
}
