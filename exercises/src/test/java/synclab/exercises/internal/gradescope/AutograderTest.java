package synclab.exercises.internal.gradescope;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import synclab.exercises.internal.course.Course;
import synclab.exercises.internal.grading.ClassGrader;
import synclab.exercises.internal.grading.EchoLab;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.labs.Criterion;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;

class AutograderTest {
    /** The shape that Gradescope documents, in which other objects have times and addresses too. */
    private static final String METADATA = """
            {"id": 9, "created_at": "2027-01-23T01:22:32.365935-07:00",
             "assignment": {"due_date": "2027-01-30T23:00:00.000000-07:00", "late_due_date": null},
             "users": [{"email": "Ada@example.edu", "id": 77, "name": "Ada Sample", "sid": %s}],
             "previous_submissions": [{"submission_time": "2027-01-20T14:24:48.087023-07:00",
               "results": {"created_at": "2027-01-01", "users": [{"sid": "bo"}]}}]}
            """;

    @TempDir
    Path folder;

    @Test
    void theTotalFollowsTheCourseFileAndAHiddenCheckWaitsForTheMarksToBePublished() throws IOException {
        Lab lab = Labs.named("12");
        Criterion hidden = lab.criteria().get(1);
        Path course = Files.writeString(folder.resolve("course.toml"), """
                time_zone = "UTC"
                late_percent_a_day = 10
                [[lab]]
                lab = 12
                points = 20
                due = 2027-01-22
                hidden = ["HIDDEN"]
                """.replace("HIDDEN", hidden.name()));
        Path submission = Files.writeString(
                folder.resolve(lab.fileName()), lab.answer("solution").text());

        Autograder.main(new String[] {
            course.toString(),
            submission.toString(),
            metadata("null").toString(),
            resultsFile().toString(),
            "1"
        });

        // The score at the top takes the place of the tests' sum, so it alone carries the penalty of one day.
        JsonNode results = results();
        assertThat(results.get("score").asInt()).isEqualTo(18);
        assertThat(results.get("tests").findValues("score").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(20);
        assertThat(results.get("tests").findValuesAsText("visibility"))
                .containsExactlyElementsOf(lab.criteria().stream()
                        .map(check -> check.equals(hidden) ? "after_published" : "visible")
                        .toList());
        int inSight = lab.maxScore() - hidden.points();
        assertThat(results.get("output").asText())
                .contains(inSight + " of " + inSight, "1 day late, 10% off")
                .doesNotContain("18");
    }

    @ParameterizedTest
    @CsvSource({"ada, 10", "ada@example.edu, 10", "s1001, 10", "bo, 0", "77, 0"})
    void aPersonalLabIsGradedOnTheUploadersOwnVariant(String author, int score) throws IOException {
        Path submission = Files.writeString(folder.resolve("echo40.toml"), EchoLab.solutionOf(author));

        Autograder.grade(
                new ClassGrader(Course.of(List.of(EchoLab.numbered(40))), lab -> 1),
                SubmissionMetadata.entrantOf(submission, metadata("\"S1001\"")),
                resultsFile());

        assertThat(results().get("score").asInt()).isEqualTo(score);
    }

    @Test
    void withNoMetadataNeitherTheStudentNorTheTimeIsKnown() {
        Entrant entrant = SubmissionMetadata.entrantOf(folder, folder.resolve("missing.json"));

        assertThat(entrant.ids()).isEmpty();
        assertThat(entrant.handedIn()).isEmpty();
    }

    private Path metadata(String sid) throws IOException {
        return Files.writeString(folder.resolve("submission_metadata.json"), METADATA.replace("%s", sid));
    }

    private Path resultsFile() {
        return folder.resolve("results.json");
    }

    private JsonNode results() throws IOException {
        return new ObjectMapper().readTree(resultsFile().toFile());
    }
}
