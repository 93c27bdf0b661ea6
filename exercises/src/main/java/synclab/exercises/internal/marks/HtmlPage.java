package synclab.exercises.internal.marks;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Builds a self-contained web page. Markup comes only from the caller's patterns, and every value goes in as text. */
public final class HtmlPage {
    /** The policy is a second defence: it lets the page run no script and fetch nothing. */
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="format-detection" content="telephone=no">
            <style>
            body { font: 15px/1.45 system-ui, sans-serif; color: #1f2328; background: #fff;
                   max-width: 60em; margin: 0 auto; padding: 0 1em; overflow-wrap: anywhere; }
            h1, h2, h3 { break-after: avoid; }
            table { border-collapse: collapse; width: 100%; table-layout: fixed; }
            th, td { text-align: left; vertical-align: top; padding: 0.4em 0.6em 0.4em 0; border-top: 1px solid #d0d7de; }
            tr { break-inside: avoid; }
            .note { color: #57606a; font-size: 0.9em; }
            @media print { body { font-size: 10.5pt; max-width: none; padding: 0; } }
            """;

    /** Control characters, and those that would reverse the text around them. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    private final StringBuilder html = new StringBuilder(HEAD);

    public HtmlPage(String title, String styles) {
        html.append(styles);
        add("</style>\n<title>%s</title>\n</head>\n<body>", title);
    }

    /** Adds a line of markup, with a value in place of each {@code %s}. */
    public void add(String markup, Object... values) {
        html.append(markup.formatted(Stream.of(values).map(HtmlPage::escape).toArray()))
                .append('\n');
    }

    /** Backs up the old file first, and returns where the backup is. */
    public Optional<Path> write(Path file) {
        return Backups.replace(file, html + "</body>\n</html>\n", file.resolveSibling(""));
    }

    private static String escape(Object value) {
        return StringEscapeUtils.escapeHtml4(
                UNPRINTABLE.matcher(value.toString()).replaceAll("\uFFFD"));
    }
}
