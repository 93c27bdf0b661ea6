package synclab.runner.internal.toml;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import synclab.runner.internal.errors.ErrorCode;
import synclab.runner.internal.errors.Place;
import synclab.runner.internal.files.TextFile;

/**
 * Parses TOML as people type it. The library reads the text as it stands. Only if it refuses is the syntax between
 * the strings and comments tidied, and read again. What is inside a string or a comment is never touched.
 */
public final class TomlSyntax {
    private static final int MAX_NESTING = 32;
    private static final int LONGEST_PROBLEM = 120;
    private static final Pattern BOOLEAN = Pattern.compile("(?i)\\b(true|false)\\b");

    // In the patterns below, each alternative has one group, around the text that must be kept.

    /** A one-line string or a comment. A Chinese input method can type its opening mark full-width. */
    private static final String ONE_LINE = String.join(
            "|",
            "\"((?:[^\"\\\\\\n]++|\\\\[^\\n])*+)\"?",
            "'([^'\\n]*+)'?",
            "＂((?:[^\"＂\\\\＼\\n]++|[\\\\＼][^\\n])*+)[\"＂]?",
            "＇([^'＇\\n]*+)['＇]?",
            "[#＃]([^\\n]*+)");

    /** A string or a comment, where three straight quotes are closed only by straight ones, as TOML defines it. */
    private static final Pattern STRING_OR_COMMENT = Pattern.compile(
            String.join(
                    "|",
                    "\"{3}((?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+)\"{0,5}",
                    "'{3}((?:[^']++|'(?!''))*+)'{0,5}",
                    "(?=＂{3})" + betweenTriples("[\"＂]"),
                    "(?=＇{3})" + betweenTriples("['＇]"),
                    ONE_LINE),
            Pattern.DOTALL);

    /** The same, where three quotes of either width open and close a multi-line string. */
    private static final Pattern WITH_WIDE_TRIPLE_QUOTES = Pattern.compile(
            String.join("|", betweenTriples("[\"＂]"), betweenTriples("['＇]"), ONE_LINE), Pattern.DOTALL);

    /** {@code toml} is the library's reading of {@code text}, which is the text as typed or as tidied. */
    public record Parsed(String text, TomlParseResult toml) {}

    private TomlSyntax() {}

    /** Throws {@code BadInput} for the first mistake in the syntax, with its line. */
    public static Parsed parse(Place file, String typed) {
        Parsed parsed = parseLeniently(typed);
        if (parsed.toml().hasErrors()) {
            TomlParseError error = parsed.toml().errors().get(0);
            String line = parsed.text()
                    .lines()
                    .skip(error.position().line() - 1L)
                    .findFirst()
                    .orElse("")
                    .strip();
            String problem = String.valueOf(error.getMessage());
            throw codeOf(problem, line)
                    .errorAt(
                            file.onLineOf(error.position()).withKey(TypedText.brief(line)),
                            problem.length() > LONGEST_PROBLEM ? TypedText.brief(problem) : problem);
        }
        return parsed;
    }

    /** The library's errors have no types, so this one table tells them apart by their text and by the line at fault. */
    private static ErrorCode codeOf(String problem, String line) {
        if (problem.contains("previously defined")) {
            return ErrorCode.TOML_DUPLICATE;
        }
        if (problem.startsWith("Nesting")) {
            return ErrorCode.TOML_TOO_DEEP;
        }
        if (line.startsWith("```")) {
            return ErrorCode.TOML_CODE_FENCE;
        }
        return line.matches(".*[\u201C\u201D\u2018\u2019].*") ? ErrorCode.TOML_CURLY_QUOTES : ErrorCode.TOML_SYNTAX;
    }

    private static Parsed parseLeniently(String typed) {
        Parsed asTyped = parseStrictly(TextFile.withPlainLines(typed));
        if (!asTyped.toml().hasErrors()) {
            return asTyped;
        }
        Parsed tidied = parseStrictly(tidy(asTyped.text(), STRING_OR_COMMENT));
        if (!tidied.toml().hasErrors()) {
            return tidied;
        }
        Parsed requoted = parseStrictly(tidy(asTyped.text(), WITH_WIDE_TRIPLE_QUOTES));
        return requoted.toml().hasErrors() ? tidied : requoted;
    }

    /** What a TOML string of any of the four kinds stands for. Empty unless the text is one string and nothing else. */
    public static Optional<String> stringIn(String text) {
        Matcher first = STRING_OR_COMMENT.matcher(text);
        if (!first.lookingAt() || first.end() < text.length()) {
            return Optional.empty();
        }
        TomlParseResult toml = parseStrictly("value = " + text).toml();
        return toml.hasErrors() ? Optional.empty() : Optional.ofNullable(toml.getString("value"));
    }

    /** Reads text as it stands, with no tidying. Any errors are in the result. */
    public static Parsed parseStrictly(String text) {
        return new Parsed(text, Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(MAX_NESTING)));
    }

    private static String betweenTriples(String quote) {
        String triple = String.join("\uFEFF?", quote, quote, quote);
        return triple + "(.*?)(?:" + triple + "(?!" + quote + ")|\\z)";
    }

    private static String tidy(String text, Pattern stringOrComment) {
        StringBuilder tidied = new StringBuilder();
        int done = 0;
        Matcher found = stringOrComment.matcher(text);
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
        return BOOLEAN.matcher(TypedText.narrow(TypedText.withoutByteOrderMarks(syntax)))
                .replaceAll(word -> word.group().toLowerCase(Locale.ROOT));
    }
}
