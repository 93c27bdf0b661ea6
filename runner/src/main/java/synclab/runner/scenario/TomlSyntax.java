package synclab.runner.scenario;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;

/**
 * Parses TOML as people type it. The library reads the text as it stands. Only if it refuses is the syntax between
 * the strings and comments tidied, and read again. What is inside a string or a comment is never touched.
 */
final class TomlSyntax {
    private static final int MAX_NESTING = 32;
    private static final Pattern BOOLEAN = Pattern.compile("(?i)\\b(true|false)\\b");

    /**
     * A string or a comment. Each alternative has one group, around the text that must be kept. A Chinese input method
     * can type the quotes and the hash full-width; but a string that has straight quotes at both ends is read by TOML's
     * rules, so a full-width quote inside it is text.
     */
    private static final Pattern STRING_OR_COMMENT = Pattern.compile(
            String.join(
                    "|",
                    // Multi-line strings. Their text may end in one or two quotes.
                    "\"{3}((?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+)\"{3,5}",
                    "'{3}((?:[^']++|'(?!''))*+)'{3,5}",
                    // The same, closed by full-width quotes or not at all.
                    "\"{3}(.*(?=＂{3})|.*)＂{0,3}",
                    "'{3}(.*(?=＇{3})|.*)＇{0,3}",
                    // The same, opened by full-width quotes.
                    "＂{3}(.*?)(?:[\"＂]{3}(?![\"＂])|\\z)",
                    "＇{3}(.*?)(?:['＇]{3}(?!['＇])|\\z)",
                    // One-line strings, opened by a straight quote and by a full-width one.
                    "\"((?:[^\"\\\\\\n]++|\\\\[^\\n])*+)\"?",
                    "'([^'\\n]*+)'?",
                    "＂((?:[^\"＂\\\\＼\\n]++|[\\\\＼][^\\n])*+)[\"＂]?",
                    "＇([^'＇\\n]*+)['＇]?",
                    "[#＃]([^\\n]*+)"),
            Pattern.DOTALL);

    /** {@code toml} is the library's reading of {@code text}, and may have errors. */
    record Parsed(String text, TomlParseResult toml) {}

    private TomlSyntax() {}

    static Parsed parse(String typed) {
        Parsed asTyped = parseStrictly(ScenarioText.withPlainLines(typed));
        return asTyped.toml().hasErrors() ? parseStrictly(tidy(asTyped.text())) : asTyped;
    }

    /** What a TOML string of any of the four kinds stands for. Empty unless the text is one string and nothing else. */
    static Optional<String> stringIn(String text) {
        Matcher first = STRING_OR_COMMENT.matcher(text);
        if (!first.lookingAt() || first.end() < text.length()) {
            return Optional.empty();
        }
        TomlParseResult toml = parseStrictly("value = " + text).toml();
        return toml.hasErrors() ? Optional.empty() : Optional.ofNullable(toml.getString("value"));
    }

    private static Parsed parseStrictly(String text) {
        return new Parsed(text, Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(MAX_NESTING)));
    }

    private static String tidy(String text) {
        StringBuilder tidied = new StringBuilder();
        int done = 0;
        Matcher found = STRING_OR_COMMENT.matcher(text);
        while (found.find()) {
            int kept = groupThatMatched(found);
            tidied.append(tidySyntax(text.substring(done, found.start(kept)))).append(found.group(kept));
            done = found.end(kept);
        }
        return tidied.append(tidySyntax(text.substring(done))).toString();
    }

    private static int groupThatMatched(MatchResult found) {
        int group = 1;
        while (found.start(group) < 0) {
            group++;
        }
        return group;
    }

    /** TOML refuses {@code True}, and the odd spaces and wide characters that look like its own. */
    private static String tidySyntax(String syntax) {
        return BOOLEAN.matcher(Words.narrow(ScenarioText.withoutByteOrderMarks(syntax)))
                .replaceAll(word -> Words.fold(word.group()));
    }
}
