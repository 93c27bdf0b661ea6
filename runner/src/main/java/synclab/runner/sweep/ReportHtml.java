package synclab.runner.sweep;

import org.apache.commons.text.StringEscapeUtils;

/** The bits of text that a sweep's HTML page and its charts both write. */
final class ReportHtml {
    private ReportHtml() {}

    /** Makes what a user typed show as text, and never act as markup. */
    static String escape(String typed) {
        return StringEscapeUtils.escapeXml10(typed);
    }

    /** Such as "120 (100 to 150)", or just "120" if every seed gave the same. */
    static String meanAndRange(Spread spread) {
        return Numbers.mean(spread.mean())
                + (spread.lowest() == spread.highest()
                        ? ""
                        : " (" + Numbers.whole(spread.lowest()) + " to " + Numbers.whole(spread.highest()) + ")");
    }
}
