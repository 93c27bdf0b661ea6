package synclab.runner.internal.lessons;

import java.nio.file.Path;
import synclab.runner.internal.sources.SourceFiles;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Words;

/**
 * Tells a lesson whose quote of the source can no longer be found from one that never had a quote. A {@link Lesson}
 * has no excerpt in either case, so this looks at its file.
 */
public final class LostExcerpt {
    private LostExcerpt() {}

    /** Always false in a students' handout, which has no source to search. */
    public static boolean isIn(Lesson lesson, Path file) {
        return lesson.source().isEmpty()
                && SourceFiles.areIncluded()
                && Scenarios.toml(file.toString(), Scenarios.textOf(file)).keySet().stream()
                        .anyMatch(key -> Words.fold(key).equals("source"));
    }
}
