package synclab.web.internal.compiler;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;
import synclab.runner.lesson.Lessons;

class BuiltInFilesTest {
    @Test
    void theScriptHoldsNoLineOfSourceThatALessonDoesNotShow() throws IOException {
        Set<String> shown = Lessons.builtInNames().stream()
                .map(Lessons::builtIn)
                .filter(lesson -> lesson.presentation().onStage())
                .flatMap(lesson -> lesson.source().orElseThrow().lines().stream())
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(toSet());

        assertThat(BuiltInFiles.texts().entrySet().stream()
                        .filter(file -> file.getKey().endsWith(".java"))
                        .flatMap(file -> file.getValue().lines())
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .collect(toSet()))
                .isNotEmpty()
                .isEqualTo(shown);
    }
}
