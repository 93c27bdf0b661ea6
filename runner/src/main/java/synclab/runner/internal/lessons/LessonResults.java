package synclab.runner.internal.lessons;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.Cells;
import synclab.runner.Result;
import synclab.runner.Simulation;
import synclab.runner.internal.settings.ScenarioInternals;
import synclab.runner.internal.units.Unit;
import synclab.runner.scenario.Scenario;

/** The result of each of a lesson's runs, by the run's name. */
public final class LessonResults {
    private static final int KILOBYTE = 1000;

    private final Map<String, Result> results = new LinkedHashMap<>();

    /** Makes all the runs. */
    public LessonResults(Map<String, Scenario> runs) {
        runs.forEach((run, scenario) -> add(run, Simulation.run(scenario)));
    }

    /** Has no results until they are added, for a caller that makes the runs bit by bit. */
    public LessonResults() {}

    public void add(String run, Result result) {
        results.put(run, result);
    }

    public long valueOf(Figure figure) {
        return Objects.requireNonNull(results.get(figure.run())).metric(figure.metric());
    }

    /** The explanation, with a measured number in each placeholder. */
    public String fill(String why) {
        return Figure.PLACEHOLDER.matcher(why).replaceAll(placeholder -> {
            long value = valueOf(figureIn(placeholder));
            return placeholder.group(2) == null ? String.format(Locale.ROOT, "%,d", value) : Cells.format(value);
        });
    }

    /**
     * As {@link #fill}, but a size of a kilobyte or more is rounded, so that "{run.bytes_sent} bytes" reads "2.4 MB".
     *
     * @param bytesWord the reader's word for bytes. The rounded size has its own unit, so it replaces this word too.
     */
    public String fillWithRoundSizes(String why, String bytesWord, LongFunction<String> roundSize) {
        Pattern withWord = Pattern.compile(Figure.PLACEHOLDER.pattern() + " " + Pattern.quote(bytesWord));
        return fill(withWord.matcher(why).replaceAll(placeholder -> {
            Figure figure = figureIn(placeholder);
            boolean large =
                    ScenarioInternals.get().unitOf(figure.metric()) == Unit.BYTES && valueOf(figure) >= KILOBYTE;
            return Matcher.quoteReplacement(large ? roundSize.apply(valueOf(figure)) : placeholder.group());
        }));
    }

    private Figure figureIn(MatchResult placeholder) {
        return Figure.parse(placeholder.group(1), results.keySet());
    }
}
