package synclab.runner.lesson;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Metric;

/** One metric of one of a lesson's runs, written {@code run.metric}. */
record Figure(String run, Metric metric) {
    /** In an explanation: {@code {far.corrections}}, or {@code {far.max_correction:cells}} for a distance. */
    static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}:]*)(:cells)?}");

    private static final Pattern IN_BRACES = Pattern.compile("[{｛][^{}｛｝\\n]*+[}｝]");

    /**
     * The explanation, with ASCII in each placeholder that was typed full-width. Anything else between full-width
     * braces is the author's own text, and stays.
     */
    static String withPlainPlaceholders(String why, Set<String> runs) {
        return IN_BRACES.matcher(why).replaceAll(braces -> {
            String plain = LessonTable.asCode(braces.group());
            boolean namesRun = runs.stream().anyMatch(run -> plain.matches("(?i)\\{\\s*" + run + "\\.\\w+.*"));
            return Matcher.quoteReplacement(namesRun ? plain : braces.group());
        });
    }

    static Figure parse(String text, Set<String> runs) {
        String[] parts = text.strip().toLowerCase(Locale.ROOT).split("\\.", -1);
        if (parts.length != 2 || !runs.contains(parts[0])) {
            throw new BadInput('"' + text + "\" names no run. Write run.metric, where the run is one of "
                    + String.join(", ", runs) + ".");
        }
        return Stream.of(Metric.values())
                .filter(metric -> metric.key().equals(parts[1]))
                .findFirst()
                .map(metric -> new Figure(parts[0], metric))
                .orElseThrow(() -> new BadInput(
                        '"' + parts[1] + "\" is not a metric. Use one that \"synclab run SCENARIO --json\" prints."));
    }
}
