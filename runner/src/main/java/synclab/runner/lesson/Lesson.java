package synclab.runner.lesson;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;

/**
 * One lesson, as its file describes it.
 *
 * @param runs by name: {@value #START}, which the student begins with, and then those that the explanation quotes
 * @param engines the two to show side by side; the scenario's own comes first
 * @param controls the only settings that the student is offered
 * @param answer the right choice, from 0
 * @param texts by language tag; English is always there
 */
public record Lesson(
        String name,
        Map<String, Scenario> runs,
        List<Engine> engines,
        List<Setting<?>> controls,
        int answer,
        List<Claim> claims,
        Optional<Excerpt> source,
        Map<String, Text> texts) {
    public static final String START = "start";
    static final String ENGLISH = "en";

    /** The words of a lesson in one language. {@code why} has yet to be put through {@link Evidence#fill}. */
    public record Text(
            String title,
            String question,
            List<String> choices,
            String experiment,
            String why,
            Map<String, String> runNames) {}

    Scenario start() {
        return Objects.requireNonNull(runs.get(START));
    }

    /** The lesson's words in that language if it has them, and otherwise in English. */
    public Text text(Locale locale) {
        return texts.getOrDefault(locale.getLanguage(), Objects.requireNonNull(texts.get(ENGLISH)));
    }

    /** Simulates each of the lesson's runs. */
    public Evidence evidence() {
        return new Evidence(new LessonResults(runs));
    }
}
