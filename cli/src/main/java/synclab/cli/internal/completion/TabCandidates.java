package synclab.cli.internal.completion;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Labs;
import synclab.runner.advise.AntiCheat;
import synclab.runner.lesson.Lessons;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Metric;
import synclab.runner.scenario.Scenarios;
import synclab.runner.scenario.Words;
import synclab.runner.sweep.Measure;
import synclab.ui.Look;

/**
 * What the Tab key offers for an argument. It is looked up here by the argument's label, and not declared with the
 * argument, so that no other command pays for it at start-up.
 *
 * @param files whether the names of files are offered too
 */
record TabCandidates(List<String> names, boolean files) {
    static TabCandidates of(ArgSpec argument) {
        // NAME labels several things, which their options tell apart.
        String kind = argument.paramLabel().equals("NAME") && argument instanceof OptionSpec option
                ? option.longestName()
                : argument.paramLabel();
        return switch (kind) {
            case "SCENARIO" -> new TabCandidates(Scenarios.builtInNames(), true);
            case "LESSON" -> new TabCandidates(Lessons.builtInNames(), true);
            case "LAB", "LIST" ->
                names(Labs.all().stream().flatMap(lab -> Stream.of(Integer.toString(lab.number()), lab.name())));
            case "KEY=VALUE", "KEY=VALUES" -> names(Assignment.keys().stream().map(key -> key + "="));
            case "CASE" -> names(Stream.of("moba", "strategy"));
            case "LANGUAGE" -> names(Stream.of("en", "zh"));
            case "LEVEL" -> keysOf(AntiCheat.values());
            case "THEME" -> keysOf(Look.Theme.values());
            case "--engine" -> keysOf(Engine.values());
            case "--metric" ->
                names(Stream.concat(
                        Stream.of(Metric.values()).map(Metric::key), Stream.of(Measure.BYTES_PER_SECOND.key())));
            case "--answer" ->
                names(Stream.concat(
                        Labs.SOLUTIONS.stream(),
                        Labs.all().stream()
                                .flatMap(lab -> lab.wrongAnswers().stream())
                                .map(Lab.WrongAnswer::mistake)));
            default -> new TabCandidates(List.of(), argument.type() == Path.class);
        };
    }

    static TabCandidates names(Stream<String> names) {
        return new TabCandidates(names.distinct().toList(), false);
    }

    private static TabCandidates keysOf(Enum<?>[] constants) {
        return names(Stream.of(constants).map(Words::keyOf));
    }
}
