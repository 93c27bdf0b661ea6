package synclab.runner.internal.lessons;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.scenario.Words;

/** A lesson's texts in which no placeholder is filled, so that one would reach the student as it is. */
public final class PlainText {
    private static final Pattern LIKE_A_PLACEHOLDER = Pattern.compile("\\{\\s*[A-Za-z][\\w-]*\\.[\\w:]+\\s*}");

    private PlainText() {}

    public static String of(CheckedTable table, String key) {
        refuseFigures(table, key, table.text(key));
        return table.text(key);
    }

    public static void refuseFigures(CheckedTable table, String key, String text) {
        Matcher figure = LIKE_A_PLACEHOLDER.matcher(text);
        if (figure.find()) {
            throw ErrorCode.PLACEHOLDER_OUTSIDE_WHY.errorAt(table.placeOf(key), Words.brief(figure.group()));
        }
    }
}
