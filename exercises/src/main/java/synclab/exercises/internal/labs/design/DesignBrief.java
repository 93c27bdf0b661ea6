package synclab.exercises.internal.labs.design;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.exercises.labs.Failure;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/**
 * The rules that a design must keep. It may change only the starter's engine and its two engine tables, and those
 * within limits.
 */
record DesignBrief(Scenario starter) {
    private static final int LEAST_VIEW_CELLS = 8;
    private static final int LARGEST_ERROR = 100;
    private static final Pattern FREE_TABLE = Pattern.compile("\\[(lockstep|statesync|expect.*)]");
    private static final Pattern FREE_LINE = Pattern.compile("|#.*|(name|engine|seed) = .*");

    Optional<Failure> breachBy(Scenario design) {
        List<String> wanted = fixedLines(starter);
        List<String> given = fixedLines(design);
        if (!given.equals(wanted)) {
            return breach(
                    firstOnlyIn(wanted, given).orElse("the starter's settings and no more"),
                    firstOnlyIn(given, wanted).orElse("no such line"),
                    "The game, the players and the network are the client's. Change only engine, [lockstep] and [statesync].");
        }
        int radius = design.get(Settings.INTEREST_RADIUS);
        if (radius > 0 && radius < LEAST_VIEW_CELLS) {
            return breach(
                    "players to see at least " + LEAST_VIEW_CELLS + " cells",
                    "interest_radius = " + radius,
                    "Rule 1 sets the smallest area of interest.");
        }
        return Stream.of(Settings.QUANTUM, Settings.THRESHOLD)
                .filter(setting -> design.get(setting) > LARGEST_ERROR)
                .findFirst()
                .flatMap(setting -> breach(
                        "positions to within " + LARGEST_ERROR,
                        setting.key() + " = " + design.get(setting),
                        "Rule 2 sets the largest error that may be left on screen."));
    }

    private static Optional<Failure> breach(String expected, String actual, String rule) {
        return Optional.of(Failure.of("changes-brief", expected, actual, rule));
    }

    private static Optional<String> firstOnlyIn(List<String> lines, List<String> others) {
        return lines.stream().filter(line -> !others.contains(line)).findFirst();
    }

    /**
     * The settings that a design may not change, each as a line with its table's name. SyncLab writes the scenario out
     * afresh, so the layout of the student's file does not matter.
     */
    private static List<String> fixedLines(Scenario scenario) {
        List<String> lines = new ArrayList<>();
        Map<String, Integer> tablesSeen = new HashMap<>();
        String table = "";
        for (String line : scenario.toToml().lines().toList()) {
            if (line.startsWith("[[")) {
                table = line + " " + tablesSeen.merge(line, 1, Integer::sum);
                lines.add(table);
            } else if (line.startsWith("[")) {
                table = line;
            } else if (!FREE_TABLE.matcher(table).matches()
                    && !FREE_LINE.matcher(line).matches()) {
                lines.add((table + " " + line).strip());
            }
        }
        return lines;
    }
}
