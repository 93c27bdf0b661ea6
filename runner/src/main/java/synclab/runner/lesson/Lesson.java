package synclab.runner.lesson;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Setting;

/**
 * One lesson, as its file describes it.
 *
 * @param runs by name: {@value #START}, which the student begins with, and then those that the explanation quotes
 * @param engines the scenario's own, and then the one to show beside it unless the presentation has it alone
 * @param controls the only settings that the student is offered
 * @param answer the right choice, from 0
 * @param texts by language tag; English is always there
 * @param steps the checklist of things to try, which may be empty
 */
public record Lesson(
        String name,
        Map<String, Scenario> runs,
        List<Engine> engines,
        List<Setting<?>> controls,
        int answer,
        List<Claim> claims,
        Optional<Excerpt> source,
        Map<String, Text> texts,
        Presentation presentation,
        List<Step> steps) {
    public static final String START = "start";
    static final String ENGLISH = "en";

    /** A lesson that shows everything, and has no checklist. */
    public Lesson(
            String name,
            Map<String, Scenario> runs,
            List<Engine> engines,
            List<Setting<?>> controls,
            int answer,
            List<Claim> claims,
            Optional<Excerpt> source,
            Map<String, Text> texts) {
        this(name, runs, engines, controls, answer, claims, source, texts, Presentation.WHOLE, List.of());
    }

    /**
     * What the window shows of a lesson.
     *
     * @param onStage whether it runs on the stage, rather than in Details
     * @param alone whether only the engine of the run on screen is shown
     * @param events the kinds of event to list; if there are none, every kind is listed
     * @param figures the metrics of the student's run to show under the controls
     * @param pauseBefore a kind of event. The lesson opens paused, one tick before the first of them.
     * @param shuffledChoices how many choices, from the first, may change places
     */
    public record Presentation(
            boolean onStage,
            boolean alone,
            List<String> events,
            List<Metric> figures,
            Optional<String> pauseBefore,
            int shuffledChoices) {
        static final Presentation WHOLE = new Presentation(false, false, List.of(), List.of(), Optional.empty(), 0);
    }

    /**
     * One thing for the student to try.
     *
     * @param conditions as the file writes them. The step is done once they all hold at the same time.
     * @param texts the instruction, by language tag; English is always there
     */
    public record Step(String name, List<String> conditions, Map<String, String> texts) {
        /** The instruction in that language if the lesson has it, and otherwise in English. */
        public String text(Locale locale) {
            return texts.getOrDefault(locale.getLanguage(), Objects.requireNonNull(texts.get(ENGLISH)));
        }
    }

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
