package synclab.exercises.internal.written;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A line that may start the answer to a question, such as "2.", "Q2" or "## Question 2".
 *
 * @param start where the line starts in the whole text
 * @param end where the mark ends, and the answer or the pasted question begins
 * @param style the mark with its number left out. The items of one list share it.
 * @param isPlain whether an item of a list inside an answer could look the same
 */
record QuestionMark(int number, int start, int end, int indent, String style, boolean isPlain) {
    private static final String CHINESE_NUMBERS = "一二三四五六七八九十";
    private static final Pattern MARK =
            Pattern.compile("(?i)(?<indent>[ \\t]*+)(?<heading>#{1,6}+ *+)?(?<bold>\\*\\*|__)?"
                    + "(?<word>(?:question|answer|ans|problem|q|a|问题|问|答|题|第)\\.? ?#?)?(?<open>[(\\[【])?"
                    + "(?<number>\\d{1,2}+(?!\\d)|[①-⑳" + CHINESE_NUMBERS + "])(?<counter> ?[题问])?"
                    + "(?<close>[.:](?!\\d)\\)?|[)\\]】][.:]?|[、。]| [-–—](?= ))?(?:\\k<bold>[.:]?)?");
    private static final Pattern SENTENCE_GOES_ON = Pattern.compile(" \\p{Ll}");

    /** The mark that this line opens with, if any. The line is at {@code start} in the whole text. */
    static Optional<QuestionMark> opening(String line, int start) {
        Matcher mark = MARK.matcher(withNarrowSigns(line));
        if (!mark.lookingAt()) {
            return Optional.empty();
        }
        String digits = mark.group("number");
        String rest = line.substring(mark.end());
        boolean isHeading = mark.group("heading") != null;
        boolean isChinese = CHINESE_NUMBERS.contains(digits);
        boolean isCircled = !isChinese && !StringUtils.isNumeric(digits);
        boolean isClosed = isCircled
                || mark.group("close") != null
                || (mark.group("word") != null && mark.group("counter") != null);
        boolean standsApart = rest.isBlank() || rest.startsWith(" ");
        boolean isLabelled = mark.group("word") != null;
        if (!isClosed && !(standsApart && (isLabelled || isHeading))) {
            return Optional.empty();
        }
        // "Q1 showed that" may well be the start of a sentence.
        boolean isPlain = !isHeading
                && (!isLabelled || (!isClosed && SENTENCE_GOES_ON.matcher(rest).lookingAt()));
        int number = isChinese
                ? CHINESE_NUMBERS.indexOf(digits) + 1
                : isCircled ? digits.charAt(0) - '①' + 1 : Integer.parseInt(digits);
        String style = mark.group().strip().replace(digits, isChinese ? "一" : isCircled ? "①" : "1");
        return Optional.of(new QuestionMark(
                number,
                start,
                start + mark.end(),
                mark.group("indent").replace("\t", "    ").length(),
                style,
                isPlain));
    }

    /** The same mark, known to be a question's because the question follows it. */
    QuestionMark confirmed() {
        return new QuestionMark(number, start, end, indent, style, false);
    }

    /** Turns the wide letters and signs of a Chinese input method into ASCII, each in its place. */
    private static String withNarrowSigns(String line) {
        char[] letters = line.toCharArray();
        for (int index = 0; index < letters.length; index++) {
            if (letters[index] >= '！' && letters[index] <= '～') {
                letters[index] = (char) (letters[index] - '！' + '!');
            }
        }
        return new String(letters);
    }
}
