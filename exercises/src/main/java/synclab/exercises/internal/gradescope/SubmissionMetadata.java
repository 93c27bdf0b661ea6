package synclab.exercises.internal.gradescope;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import synclab.exercises.course.HandIn;
import synclab.exercises.internal.course.Moments;
import synclab.exercises.internal.grading.Entrant;
import synclab.exercises.internal.submissions.StudentIds;
import synclab.runner.scenario.BadInput;

/** Reads who handed a submission in, and when, from the file that Gradescope puts beside it. */
final class SubmissionMetadata {
    private SubmissionMetadata() {}

    /** With no such file, as when an instructor tries the autograder at home, neither is known. */
    static Entrant entrantOf(Path submission, Path metadata) {
        HandIn handIn = new HandIn("student", List.of(submission), List.of());
        if (!Files.exists(metadata)) {
            return Entrant.unknown(handIn);
        }
        List<String> numbers = new ArrayList<>();
        List<String> addresses = new ArrayList<>();
        Optional<Instant> handedIn = Optional.empty();
        try (JsonParser json = new JsonFactory().createParser(metadata.toFile())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (!token.isScalarValue()
                        || token == JsonToken.VALUE_NULL
                        || json.getText().isBlank()) {
                    continue;
                }
                String path = json.getParsingContext().pathAsPointer().toString();
                if (path.equals("/created_at")) {
                    handedIn = Moments.parse(json.getText(), ZoneOffset.UTC).map(ZonedDateTime::toInstant);
                } else if (path.matches("/users/\\d+/sid")) {
                    numbers.add(json.getText());
                } else if (path.matches("/users/\\d+/email")) {
                    addresses.addAll(List.of(json.getText().replaceFirst("@.*", ""), json.getText()));
                }
            }
        } catch (IOException e) {
            throw BadInput.ofFile(metadata, "read", e);
        }
        return new Entrant(
                handIn,
                Stream.concat(numbers.stream(), addresses.stream())
                        .map(StudentIds::canonical)
                        .toList(),
                handedIn);
    }
}
