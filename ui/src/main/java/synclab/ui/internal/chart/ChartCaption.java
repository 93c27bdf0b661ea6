package synclab.ui.internal.chart;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import synclab.ui.internal.words.Messages;

/**
 * What a chart is of, for someone who sees it away from the window.
 *
 * @param within the engine and the view, or the tool
 */
public record ChartCaption(String scenario, List<String> within, String chart) {
    String title() {
        return Messages.get("export.title", String.join(" · ", within), chart);
    }

    String subtitle() {
        return Messages.get("export.subtitle", scenario);
    }

    /** Each of its words once, without the unit. */
    public String fileName() {
        String words = String.join(" ", scenario, String.join(" ", within), chart.replaceAll("[(\uFF08].*", ""));
        return Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+")
                .splitAsStream(words.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .distinct()
                .collect(Collectors.joining("-"));
    }
}
