package synclab.runner.internal.sweep;

import org.apache.commons.text.StringEscapeUtils;
import synclab.runner.sweep.Numbers;
import synclab.runner.sweep.Spread;

/** The bits of text that a sweep's HTML page and its charts both write. */
public final class ReportHtml {
    private ReportHtml() {}

    /** Makes what a user typed show as text, and never act as markup. */
    public static String escape(String typed) {
        return StringEscapeUtils.escapeXml10(typed);
    }

    /** Such as "120 (100 to 150)", or just "120" if every seed gave the same. */
    public static String meanAndRange(Spread spread) {
        return Numbers.mean(spread.mean())
                + (spread.lowest() == spread.highest()
                        ? ""
                        : " (" + Numbers.whole(spread.lowest()) + " to " + Numbers.whole(spread.highest()) + ")");
    }
}
