package synclab.cli.internal.console;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.WordUtils;

/** Fits paragraphs to a console. */
public final class Prose {
    private static final int WIDTH = 96;

    private Prose() {}

    /** The first line starts with {@code lead}, and the rest line up under it. A line that starts with a space is code. */
    public static List<String> lines(String lead, String text) {
        List<String> lines = new ArrayList<>();
        for (String paragraph :
                text.replaceAll("(?m)^(\\S.*)\n(?=\\S)", "$1 ").lines().toList()) {
            String fitted = paragraph.startsWith(" ")
                    ? paragraph
                    : WordUtils.wrap(paragraph, WIDTH - lead.length(), "\n", false);
            fitted.lines().forEach(line -> lines.add((lines.isEmpty() ? lead : " ".repeat(lead.length())) + line));
        }
        return lines;
    }
}
