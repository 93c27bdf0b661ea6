package synclab.cli.internal.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import synclab.cli.Main;
import synclab.cli.Outcome;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

class CourseCommandTest {
    private static final Lab LAB = Labs.named("3");

    @TempDir
    Path folder;

    @Test
    void everySubmissionGetsARowWhateverIsInIt() throws IOException {
        Path submissions = folder.resolve("class");
        assertThat(Outcome.of("course", "solutions", submissions.resolve("ada").toString(), "--labs", "3")
                        .code())
                .isZero();
        Files.writeString(submissions.resolve("=1+1.java"), LAB.answer("snaps").text());
        Files.writeString(submissions.resolve("bo, b.java"), LAB.answer("snaps").text());
        Files.writeString(
                submissions.resolve("cy.java"),
                LAB.answer("solution").text().replace("newestTick = tick;", "System.exit(0);"));
        Files.writeString(submissions.resolve("di.zip"), "PK, and then nothing of use");
        Files.writeString(submissions.resolve(".DS_Store"), "");

        Outcome outcome = Outcome.of(
                "course",
                "grade",
                submissions.toString(),
                "--labs",
                "3",
                "--seed",
                "77",
                "--csv",
                folder.resolve("marks.csv").toString(),
                "--feedback",
                folder.resolve("feedback").toString());

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("Graded 5 of 5");
        // A class that snaps passes the two checks in which nothing is pending, worth 1 and 2.
        assertThat(Files.readAllLines(folder.resolve("marks.csv")))
                .containsExactly(
                        "student,total,max_total,03-prediction,mistakes,notes",
                        "'=1+1,3,10,3,lab03 snaps,lab 3 has the same text as the course's own answer (snaps)",
                        "ada,10,10,10,,lab 3 has the same text as the course's own answer (solution)",
                        "\"bo, b\",3,10,3,lab03 snaps,lab 3 has the same text as the course's own answer (snaps)",
                        "cy,0,10,0,lab03 exit,",
                        "di,0,10,0,,\"di.zip was not read: it is damaged, or may not be opened; no work found\"");
        assertThat(Files.readAllLines(folder.resolve("marks-mistakes.csv")).get(1))
                .startsWith("03-prediction,snaps,2,");
        assertThat(folder.resolve("feedback/bo, b.txt")).content().contains("--seed 77");
    }

    @Test
    void aCourseFileThatIsNotNamedIsPointedOutAndNotRead() throws Exception {
        Files.writeString(folder.resolve("course.toml"), "[[lab]]\nlab = 3\npoints = 4\n");
        Files.writeString(folder.resolve("roster.csv"), "id\nada\n");
        Files.writeString(
                Files.createDirectory(folder.resolve("in")).resolve("ada.java"),
                LAB.answer("solution").text());

        Outcome outcome = script(
                folder,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "course",
                "grade",
                "in",
                "--labs",
                "3",
                "--roster",
                "roster.csv",
                "--out",
                "week3");

        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(outcome.err()).contains("course.toml is here, but was not read");
        assertThat(folder.resolve("week3").toFile().list())
                .containsExactlyInAnyOrder("marks.csv", "marks-mistakes.csv", "import.csv", "written.html", "feedback");
        assertThat(Files.readAllLines(folder.resolve("week3/import.csv")))
                .containsExactly("id,SyncLab lab 3", "ada,10");
    }

    @Test
    void aNewDueDateReachesTheReadmeAndLeavesWhatAStudentTypedThere() throws IOException {
        String course = "time_zone = \"UTC\"\n[[lab]]\nlab = 3\ndue = 2027-01-22\n";
        Path file = Files.writeString(folder.resolve("course.toml"), course);
        Path labs = folder.resolve("labs");
        Outcome.of("lab", "init", labs.toString(), "--course", file.toString());
        Path readme = labs.resolve("src/lab03/README.md");
        Charset gbk = Charset.forName("GBK");
        String typed = Files.readString(readme).replace("\n", "\r\n") + "快照";
        Files.writeString(readme, typed, gbk);
        Files.writeString(labs.resolve("synclab-course.toml"), course.replace("01-22", "01-25"));

        assertThat(Outcome.of("lab", "init", labs.toString()).out()).contains("updated src/lab03/README.md");
        assertThat(Files.readString(readme, gbk))
                .contains("Due Mon 25 Jan")
                .isEqualTo(typed.replace("Fri 22 Jan", "Mon 25 Jan"));
        assertThat(Outcome.of("lab", "init", labs.toString()).out()).contains("changed none");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the shell launcher")
    void aHandoutHoldsNoAnswersAndRunsOnItsOwn() throws Exception {
        Path zip = folder.resolve("handout.zip");
        assertThat(Outcome.of("course", "handout", "--labs", "2-3", "--out", zip.toString())
                        .code())
                .isZero();
        Path labs = folder.resolve("else where/synclab-labs");
        List<String> names = unpack(zip, labs.getParent());
        names.addAll(unpack(labs.resolve("lib/synclab.jar"), folder.resolve("jar")));

        assertThat(names).noneMatch(name -> name.contains("answers/") || name.contains("lab04"));
        assertThat(names)
                .filteredOn(name -> name.endsWith(".java"))
                .isNotEmpty()
                .allMatch(name -> name.contains("/api/")
                        || name.startsWith("synclab/cli/game/MyGame")
                        || name.matches(".*(src|labs)/lab0[23]/My\\w+.java"));
        assertThat(labs.resolve("src/lab03/MyPrediction.java"))
                .hasContent(LAB.starter().text());

        Files.writeString(
                labs.resolve("src/lab03/MyPrediction.java"),
                LAB.answer("solution").text());
        assertThat(script(labs, "./synclab", "lab", "check").out())
                .contains("PASS lab 3")
                .endsWith("Total: 10 of 20\n");
        assertThat(script(labs, "./synclab", "course", "solutions", "copy").err())
                .contains("holds no answers");
        assertThat(script(labs, "./synclab", "lab", "init", "my-labs").err()).contains("inside the workspace");
        assertThat(script(labs, "./synclab", "lab", "check", "3", "--dir", "my-labs")
                        .err())
                .contains("you are in one", "Leave out --dir");
        Files.delete(labs.resolve("src/lab03/README.md"));
        assertThat(script(labs.resolve("src/lab03"), "../../synclab", "lab", "init")
                        .out())
                .startsWith("Added 1 file ");
        assertThat(labs.resolve("src/lab03/README.md")).content().contains("`./synclab gui --lab 3`");
        assertThat(labs.resolve("README.md"))
                .content()
                .contains("`./synclab gui --lesson old-news`", "On Windows")
                .doesNotContain("`synclab ");
        assertThat(script(labs, "./synclab", "lesson", "old-news").code()).isZero();
        assertThat(labs.resolve("lib/licences.md"))
                .content()
                .contains("](LICENSE)")
                .doesNotContain("](../");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Gradescope runs Linux")
    void theAutograderRunsInGradescopesLayoutAndKeepsItsSeed() throws Exception {
        Path zip = folder.resolve("autograder.zip");
        assertThat(Outcome.of("course", "gradescope", "--labs", "3,4", "--seed", "987654321", "--out", zip.toString())
                        .code())
                .isZero();
        Path root = folder.resolve("autograder");
        assertThat(unpack(zip, root.resolve("source")))
                .contains("setup.sh", "run_autograder")
                .noneMatch(name -> name.contains("javafx"));
        Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder"));
        Files.writeString(
                Files.createDirectory(root.resolve("submission")).resolve("MyPrediction.java"),
                LAB.answer("snaps").text());

        assertThat(script(root, "./run_autograder").code()).isZero();

        JsonNode results =
                new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
        assertThat(results.get("score").asInt()).isEqualTo(3);
        assertThat(results.get("tests").findValues("score").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(3);
        assertThat(results.get("tests").findValues("max_score").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(20);
        assertThat(results.toString()).contains("You jump back").doesNotContain("987654321");
    }

    private Outcome script(Path place, String... command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(place.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment()
                .merge(
                        "PATH",
                        Path.of(System.getProperty("java.home"), "bin").toString(),
                        (old, jdk) -> jdk + ":" + old);
        return Outcome.of(builder, folder);
    }

    private static List<String> unpack(Path archive, Path target) throws IOException {
        List<String> names = new ArrayList<>();
        try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                Path file = target.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip.getInputStream(entry), file);
                assertThat(file.toFile().setExecutable((entry.getUnixMode() & 0100) != 0))
                        .isTrue();
                names.add(entry.getName());
            }
        }
        return names;
    }
}
