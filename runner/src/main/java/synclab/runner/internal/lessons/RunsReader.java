package synclab.runner.internal.lessons;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.ErrorMessage;
import synclab.runner.internal.settings.RecordingSettings;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.lesson.Lesson;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Scenarios;

/** Reads the scenario of each of a lesson's runs: the one that it starts with, and then those under {@code [runs]}. */
public final class RunsReader {
    private static final int MAX_RUNS = 12;

    private RunsReader() {}

    /**
     * {@code locate} turns the scenario's name into one that {@link Scenarios#load} can find, and {@code locateRecording}
     * does the same for the name of a recording's file.
     */
    public static Map<String, Scenario> read(
            CheckedTable top, UnaryOperator<String> locate, UnaryOperator<String> locateRecording) {
        String scenario = locate.apply(top.text("scenario").replace("\uFEFF", ""));
        Map<String, Scenario> runs = new LinkedHashMap<>();
        Function<List<Assignment>, Scenario> loader = top.at("scenario", () -> Scenarios.loader(scenario));
        top.at("scenario", () -> loader.apply(List.of()));
        runs.put(Lesson.START, top.at("set", () -> load(loader, locateRecording, top.list("set"), List.of())));
        if (top.has("runs")) {
            CheckedTable table = top.table("runs");
            for (String run : table.keys()) {
                checkRunName(table, run);
                if (runs.size() > MAX_RUNS) {
                    throw ErrorCode.TOO_MANY_LESSON_RUNS.errorAt(table.placeOf(run), MAX_RUNS);
                }
                runs.put(run, table.at(run, () -> load(loader, locateRecording, top.list("set"), table.list(run))));
            }
        }
        return Collections.unmodifiableMap(runs);
    }

    private static void checkRunName(CheckedTable table, String run) {
        Matcher stray = Pattern.compile("^[^a-z]|\\W").matcher(run);
        if (run.isEmpty() || stray.find()) {
            ErrorMessage fault = run.isEmpty()
                    ? ErrorCode.NAME_IS_EMPTY.with()
                    : (stray.start() == 0 ? ErrorCode.NAME_STARTS_WITH : ErrorCode.NAME_HAS).with(stray.group());
            throw ErrorCode.BAD_RUN_NAME.errorAt(table.placeOf(run), fault);
        }
        if (run.equals(Lesson.START)) {
            throw ErrorCode.RUN_NAMED_START.errorAt(table.placeOf(run));
        }
    }

    /** Loads one run's scenario. Its expectations are dropped, since they need not hold under the lesson's settings. */
    private static Scenario load(
            Function<List<Assignment>, Scenario> loader,
            UnaryOperator<String> locateRecording,
            List<String> common,
            List<String> own) {
        return loader.apply(Stream.concat(common.stream(), own.stream())
                        .map(Assignment::ofSet)
                        .map(given -> RecordingSettings.namesFile(given)
                                ? new Assignment(given.flag(), given.path(), locateRecording.apply(given.value()))
                                : given)
                        .toList())
                .withoutExpectations();
    }
}
