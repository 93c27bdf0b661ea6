package synclab.ui.internal.chart;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import synclab.stage.internal.messages.Messages;

/**
 * Names an exported chart, for someone who sees it without the window round it.
 *
 * @param within where the chart was shown: its engine and view, or its tool
 */
public record ChartCaption(String scenario, List<String> within, String chart) {
    String title() {
        return Messages.get("export.title", String.join(" · ", within), chart);
    }

    String subtitle() {
        return Messages.get("export.subtitle", scenario);
    }

    /** Makes a file name from the caption's words, without repeats and without the unit in brackets. */
    public String fileName() {
        String words = String.join(" ", scenario, String.join(" ", within), chart.replaceAll("[(\uFF08].*", ""));
        return Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+")
                .splitAsStream(words.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .distinct()
                .collect(Collectors.joining("-"));
    }
}
