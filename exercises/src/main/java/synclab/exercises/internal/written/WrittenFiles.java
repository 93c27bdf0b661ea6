package synclab.exercises.internal.written;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.child.Source;
import synclab.exercises.internal.labkit.DesignLabDefinition;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.submissions.SubmissionReader;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/** The files of written answers in a student's own workspace. */
public final class WrittenFiles {
    private static final Pattern NAME = Pattern.compile("(?i)(?!README\\.md|\\.).*\\.(md|txt|pdf|docx|png|jpe?g)");

    private WrittenFiles() {}

    /** Those in the lab's folder, apart from any that is still as the course gave it. */
    public static List<Path> in(Path folder, Lab lab) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> NAME.matcher(file.getFileName().toString()).matches())
                    .filter(file -> SubmissionReader.readProse(List.of(file)).files().stream()
                            .noneMatch(text -> isUntouched(text.text(), lab)))
                    .sorted()
                    .toList();
        } catch (NoSuchFileException notSetUp) {
            return List.of();
        } catch (IOException e) {
            throw BadInput.ofFile(folder, "read", e);
        }
    }

    /** Whether the text is one that the course gave the student for this lab. */
    static boolean isUntouched(String text, Lab lab) {
        LabDefinition definition = LabInternals.definitionOf(lab);
        List<Source> given = definition instanceof DesignLabDefinition design ? design.givenFiles() : List.of();
        return LabQuestions.isStarter(lab, text)
                || Stream.concat(definition.starters().stream(), given.stream())
                        .anyMatch(file -> file.text().equals(text));
    }
}
