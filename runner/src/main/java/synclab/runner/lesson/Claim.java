package synclab.runner.lesson;

import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.Check;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.lessons.Figure;
import synclab.runner.scenario.Expectation;

/** Something that must hold for a lesson to be true, such as {@code far.corrections == start.corrections}. */
public final class Claim {
    private static final Pattern FORM = Pattern.compile("([\\w.]+)\\s*(<=|>=|==|!=|<|>)\\s*(?:(\\d{1,18})|([\\w.]+))");

    private final String text;
    private final Figure left;
    private final String operator;
    private final ToLongFunction<Evidence> right;

    Claim(String text, Set<String> runs) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw ErrorCode.BAD_CLAIM.error(text);
        }
        this.text = text.strip();
        this.left = Figure.parse(parts.group(1), runs);
        this.operator = parts.group(2);
        if (parts.group(3) != null) {
            long number = Long.parseLong(parts.group(3));
            this.right = evidence -> number;
        } else {
            Figure other = Figure.parse(parts.group(4), runs);
            this.right = evidence -> evidence.valueOf(other);
        }
    }

    public Check check(Evidence evidence) {
        long value = evidence.valueOf(left);
        long bound = right.applyAsLong(evidence);
        return new Check(text, Expectation.holds(value, operator, bound), value + " " + operator + " " + bound);
    }
}
