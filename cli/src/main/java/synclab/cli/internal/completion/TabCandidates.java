package synclab.cli.internal.completion;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import synclab.cli.internal.options.Completes;
import synclab.cli.internal.run.GuiCommand;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.advise.AntiCheat;
import synclab.runner.internal.advise.WorkedCase;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Words;
import synclab.runner.sweep.Measure;
import synclab.ui.Look;

/**
 * What the Tab key offers for an argument.
 *
 * @param files whether the names of files are offered too
 */
record TabCandidates(List<String> names, boolean files) {
    static TabCandidates of(ArgSpec argument) {
        Completes completes =
                argument.userObject() instanceof Field field ? field.getAnnotation(Completes.class) : null;
        return completes == null ? new TabCandidates(List.of(), argument.type() == Path.class) : of(completes.value());
    }

    private static TabCandidates of(Completes.Names list) {
        return switch (list) {
            case SCENARIOS -> new TabCandidates(Scenarios.builtInNames(), true);
            case GAMES -> new TabCandidates(GameChoice.builtInNames(), true);
            case LESSONS -> new TabCandidates(Lessons.builtInNames(), true);
            case LABS ->
                names(LabInternals.builtIn().stream()
                        .flatMap(lab -> Stream.of(Integer.toString(lab.number()), lab.name())));
            case LAB_ANSWERS ->
                names(Stream.concat(
                        Labs.SOLUTIONS.stream(),
                        LabInternals.builtIn().stream()
                                .flatMap(lab -> lab.wrongAnswers().stream())
                                .map(Lab.WrongAnswer::mistake)));
            case SETTINGS -> names(Assignment.keys().stream().map(key -> key + "="));
            case ENGINES -> keysOf(Engine.values());
            case METRICS ->
                names(Stream.concat(
                        Stream.of(Metric.values()).map(Metric::key), Stream.of(Measure.BYTES_PER_SECOND.key())));
            case WORKED_CASES -> keysOf(WorkedCase.values());
            case ANTI_CHEAT_LEVELS -> keysOf(AntiCheat.values());
            case LANGUAGES -> names(GuiCommand.LANGUAGES.stream());
            case THEMES -> keysOf(Look.Theme.values());
        };
    }

    static TabCandidates names(Stream<String> names) {
        return new TabCandidates(names.distinct().toList(), false);
    }

    private static TabCandidates keysOf(Enum<?>[] constants) {
        return names(Stream.of(constants).map(Words::keyOf));
    }
}
