package synclab.stage.internal.lessons;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.IntStream;
import synclab.runner.Result;
import synclab.runner.internal.lessons.LessonResults;
import synclab.runner.lesson.Excerpt;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Metric;
import synclab.stage.internal.messages.Messages;
import synclab.stage.internal.messages.Units;

/** What a lesson says beside its run, in the user's language. */
public final class LessonWords {
    private LessonWords() {}

    public static String prediction(LessonProgress progress) {
        return Messages.get("lesson.predicted", predictedChoice(progress));
    }

    public static String verdict(LessonProgress progress) {
        String answer = progress.text().choices().get(progress.lesson().answer());
        return progress.wasRight()
                ? Messages.get("lesson.verdict.right", answer)
                : Messages.get("lesson.verdict.wrong", predictedChoice(progress), answer);
    }

    /** Lists the steps that are not done, each on a line of its own. It is empty if all are. */
    public static String untried(LessonProgress progress) {
        String steps = progress.checklist().remaining().stream()
                .map(step -> "\n• " + step.text(Messages.locale()))
                .collect(joining());
        return steps.isEmpty() ? "" : Messages.get("lesson.untried") + steps;
    }

    public static String explanation(Lesson.Text text, LessonResults results) {
        return results.fillWithRoundSizes(text.why(), Messages.get("unit.bytes.word"), Units::bytes);
    }

    public static String nameOfRun(Lesson.Text text, String run) {
        return text.runNames().getOrDefault(run, run.equals(Lesson.START) ? Messages.get("lesson.start") : run);
    }

    /** A metric that no scoreboard shows goes by its name in files. */
    public static String nameOfFigure(Metric metric) {
        String row = switch (metric) {
            case RESPONSE_MS -> "response";
            case REMOTE_LAG_MS -> "remoteLag";
            case STALL_TICKS -> "stalls";
            default -> metric.key();
        };
        return Messages.find("score." + row).orElse(metric.key());
    }

    public static String valueOfFigure(Metric metric, Result result) {
        return metric == Metric.FIRST_DESYNC_FRAME && result.metric(metric) == 0
                ? Messages.get("lesson.noDesync")
                : Units.metric(result, metric);
    }

    /** The quoted code, with the number of each line. */
    public static String listing(Excerpt excerpt) {
        return IntStream.range(0, excerpt.lines().size())
                .mapToObj(index -> String.format(
                        Locale.ROOT,
                        "%3d  %s",
                        excerpt.firstLine() + index,
                        excerpt.lines().get(index)))
                .collect(joining("\n"));
    }

    private static String predictedChoice(LessonProgress progress) {
        return progress.text().choices().get(progress.prediction().orElseThrow());
    }
}
