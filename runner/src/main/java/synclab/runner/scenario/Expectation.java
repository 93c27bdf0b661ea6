package synclab.runner.scenario;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.toml.TypedText;

/** What a scenario says a metric must be: a number, or comparisons such as {@code >= 1, <= 5}. */
public final class Expectation {
    private static final Pattern COMPARISON = Pattern.compile("(<=|>=|==|!=|<|>|=|)\\s*(.+)");

    private final Metric metric;
    private final @Nullable Engine engine;
    private final List<Comparison> comparisons;

    private record Comparison(String operator, long bound) {
        @Override
        public String toString() {
            return operator.isEmpty() ? Long.toString(bound) : operator + " " + bound;
        }
    }

    /** If the engine is null, the expectation applies to every engine. */
    Expectation(Metric metric, @Nullable Engine engine, Object raw) {
        this.metric = metric;
        this.engine = engine;
        // A comma before a bare digit is not a separator: "1,000" is refused, not read as 1 and 0.
        this.comparisons = Arrays.stream(TypedText.narrow(raw.toString()).split(",(?=\\s*[<>=!])", -1))
                .map(part -> parse(part, raw))
                .toList();
    }

    private static Comparison parse(String part, Object raw) {
        Matcher matcher = COMPARISON.matcher(part.strip());
        Optional<Long> bound = matcher.matches() ? Range.wholeNumber(matcher.group(2)) : Optional.empty();
        if (bound.isEmpty()) {
            throw ErrorCode.BAD_EXPECTATION.error(Words.quote(raw));
        }
        return new Comparison(matcher.group(1), bound.get());
    }

    public Metric metric() {
        return metric;
    }

    public boolean isMetBy(long value) {
        return comparisons.stream().allMatch(comparison -> holds(value, comparison.operator(), comparison.bound()));
    }

    /** Compares a value with a bound. Any operator but the five inequalities tests for equality. */
    public static boolean holds(long value, String operator, long bound) {
        return switch (operator) {
            case "<" -> value < bound;
            case "<=" -> value <= bound;
            case ">" -> value > bound;
            case ">=" -> value >= bound;
            case "!=" -> value != bound;
            default -> value == bound;
        };
    }

    Optional<Engine> engine() {
        return Optional.ofNullable(engine);
    }

    String toToml() {
        boolean plainNumber =
                comparisons.size() == 1 && comparisons.get(0).operator().isEmpty();
        return metric.key() + " = " + (plainNumber ? toString() : ValueType.tomlString(toString()));
    }

    @Override
    public String toString() {
        return comparisons.stream().map(Comparison::toString).collect(joining(", "));
    }
}
