package synclab.exercises.internal.labs.capstone;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;

/**
 * Fills in a text. The lines from {@code %if a b} to {@code %else} or {@code %end} are kept if a or b is switched on, and
 * <code>${name}</code> stands for a value.
 */
final class Template {
    private static final String IF = "%if ";

    private Template() {}

    static String fill(String template, Set<String> switchedOn, Map<String, Object> values) {
        StringBuilder kept = new StringBuilder();
        Deque<Boolean> conditions = new ArrayDeque<>();
        for (String line : template.lines().toList()) {
            if (line.startsWith(IF)) {
                conditions.push(
                        Stream.of(line.substring(IF.length()).split(" ", -1)).anyMatch(switchedOn::contains));
            } else if (line.equals("%else")) {
                conditions.push(!conditions.pop());
            } else if (line.equals("%end")) {
                conditions.pop();
            } else if (!conditions.contains(false)) {
                kept.append(line).append('\n');
            }
        }
        return new StringSubstitutor(values)
                .setEnableUndefinedVariableException(true)
                .replace(kept);
    }
}
