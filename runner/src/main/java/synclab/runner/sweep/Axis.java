package synclab.runner.sweep;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import synclab.runner.internal.sweep.AxisNumbers;
import synclab.runner.internal.sweep.SweepLimits;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Words;

/**
 * One setting that a sweep varies.
 *
 * @param key as for {@code --set}, such as {@code network.latency_ms}
 * @param values as for {@code --set}, in the order in which they run
 */
public record Axis(String key, List<String> values) {
    private static final String NUMBER = AxisNumbers.PATTERN;
    private static final Pattern RANGE =
            Pattern.compile("(" + NUMBER + ") ?\\.\\. ?(" + NUMBER + ")(?: ?: ?(" + NUMBER + "))?");
    private static final String FORMS = "Use a list like 0,100,300, or a range like 0..300:50 (from, to, step).";

    public Axis {
        values = List.copyOf(values);
    }

    /** Reads the argument of {@code --vary}: a key, then values and ranges with commas between them. */
    public static Axis parse(String argument) {
        String flag = "--vary " + Words.brief(argument);
        int equals = argument.indexOf('=');
        if (equals < 1) {
            throw new BadInput(
                    flag + ": use KEY=VALUES, like network.latency_ms=0,100,300 or engine=lockstep,rollback.");
        }
        Set<String> values = new LinkedHashSet<>();
        for (String item : items(argument.substring(equals + 1))) {
            for (String value : expand(flag, item, values.size())) {
                if (!values.add(value)) {
                    throw new BadInput(flag + ": " + Words.brief(value) + " is there twice. Give each value once.");
                }
            }
        }
        return new Axis(Words.fold(argument.substring(0, equals)), List.copyOf(values));
    }

    Assignment assign(String value) {
        return new Assignment("--vary " + Words.brief(key + "=" + value), key, value);
    }

    /** A comma inside brackets belongs to a cell, such as [3,4]. The wide one is what a Chinese keyboard types. */
    private static List<String> items(String list) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < list.length(); at++) {
            char letter = list.charAt(at);
            depth += letter == '[' ? 1 : letter == ']' ? -1 : 0;
            if (depth == 0 && (letter == ',' || letter == '\uFF0C')) {
                items.add(list.substring(start, at).strip());
                start = at + 1;
            }
        }
        items.add(list.substring(start).strip());
        return items;
    }

    private static List<String> expand(String flag, String item, int valuesSoFar) {
        Matcher range = RANGE.matcher(Words.fold(item));
        if (item.isEmpty() || (item.contains("..") && !range.matches())) {
            throw new BadInput(
                    flag + ": " + (item.isEmpty() ? "a value is missing. " : "cannot read the range. ") + FORMS);
        }
        if (!range.matches()) {
            return List.of(item);
        }
        BigDecimal from = new BigDecimal(range.group(1));
        BigDecimal span = new BigDecimal(range.group(2)).subtract(from);
        BigDecimal step = new BigDecimal(Objects.requireNonNullElse(range.group(3), "1"));
        if (step.signum() <= 0 || span.signum() < 0) {
            throw new BadInput(flag + ": a range goes upwards, in steps above 0. " + FORMS);
        }
        BigDecimal count = span.divide(step, 0, RoundingMode.DOWN).add(BigDecimal.ONE);
        BigDecimal total = count.add(BigDecimal.valueOf(valuesSoFar));
        if (total.compareTo(BigDecimal.valueOf(SweepLimits.MAX_RUNS)) > 0) {
            throw new BadInput(
                    flag + ": this is " + Numbers.whole(total.toBigInteger()) + " values, and a sweep may have "
                            + Numbers.whole(SweepLimits.MAX_RUNS) + " runs. Use a longer step, as in 0..300:50.");
        }
        return IntStream.range(0, count.intValue())
                .mapToObj(index -> from.add(step.multiply(BigDecimal.valueOf(index)))
                        .stripTrailingZeros()
                        .toPlainString())
                .toList();
    }
}
