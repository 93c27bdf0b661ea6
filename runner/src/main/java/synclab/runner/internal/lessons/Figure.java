package synclab.runner.internal.lessons;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.scenario.Metric;

/** One metric of one of a lesson's runs, written {@code run.metric}. */
public record Figure(String run, Metric metric) {
    /** In an explanation: {@code {far.corrections}}, or {@code {far.max_correction:cells}} for a distance. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}:]*)(:cells)?}");

    public static Figure parse(String text, Set<String> runs) {
        String[] parts = text.strip().toLowerCase(Locale.ROOT).split("\\.", -1);
        if (parts.length != 2 || !runs.contains(parts[0])) {
            throw ErrorCode.NO_SUCH_RUN.error(text, String.join(", ", runs));
        }
        return Stream.of(Metric.values())
                .filter(metric -> metric.key().equals(parts[1]))
                .findFirst()
                .map(metric -> new Figure(parts[0], metric))
                .orElseThrow(() -> ErrorCode.NOT_A_METRIC.error(parts[1]));
    }
}
