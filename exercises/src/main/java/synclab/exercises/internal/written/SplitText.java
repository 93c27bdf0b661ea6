package synclab.exercises.internal.written;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One text, split by question. Only the questions' numbers, and the questions themselves if they were pasted in, are
 * left out.
 *
 * @param answers by the question's number; none is blank
 * @param rest what comes before the first question, or the whole text if it could not be split
 */
record SplitText(Map<Integer, String> answers, String rest) {
    private static final Pattern FENCE = Pattern.compile("(?ms)^[ \\t]*+(```|~~~)[^`\\n]*+$.*?^[ \\t]*+\\1");
    private static final Pattern LINE = Pattern.compile("(?m)^.+");
    /** A text with more numbered lines than this is a log or a table. */
    private static final int MOST_MARKS = 500;

    static SplitText of(String text, List<String> questions) {
        SplitText split = once(text, questions);
        String last = split.answers.get(questions.size());
        if (last != null && split.answers.size() == 1) {
            // The student may have left all the questions together, and answered below them.
            SplitText below = once(last, questions);
            if (below.answers.size() > 1) {
                return new SplitText(below.answers, trimmed(split.rest + "\n\n" + below.rest));
            }
        }
        return split;
    }

    private static SplitText once(String text, List<String> questions) {
        List<QuestionMark> marks = marksIn(text, questions);
        List<QuestionMark> starts = marks.size() > MOST_MARKS ? List.of() : AnswerStarts.among(marks, questions.size());
        Map<Integer, String> answers = new TreeMap<>();
        for (int index = 0; index < starts.size(); index++) {
            QuestionMark mark = starts.get(index);
            String body = text.substring(
                    mark.end(),
                    index + 1 < starts.size() ? starts.get(index + 1).start() : text.length());
            String answer = trimmed(body.substring(endOfPasted(questions.get(mark.number() - 1), body, 0)
                            .orElse(0))
                    .replaceFirst("^ +", ""));
            if (!answer.isEmpty()) {
                answers.put(mark.number(), answer);
            }
        }
        return new SplitText(
                answers,
                trimmed(
                        starts.isEmpty()
                                ? text
                                : text.substring(0, starts.get(0).start())));
    }

    private static List<QuestionMark> marksIn(String text, List<String> questions) {
        BitSet fenced = new BitSet();
        FENCE.matcher(text).results().forEach(code -> fenced.set(code.start(), code.end()));
        return LINE.matcher(text)
                .results()
                .filter(line ->
                        !fenced.get(line.start()) && line.group().codePoints().anyMatch(SplitText::isWording))
                .flatMap(line -> markOn(line, text, questions).stream())
                .toList();
    }

    private static Optional<QuestionMark> markOn(MatchResult line, String text, List<String> questions) {
        for (int index = 0; index < questions.size(); index++) {
            if (endOfPasted(questions.get(index), text, line.start()).isPresent()) {
                return Optional.of(new QuestionMark(index + 1, line.start(), line.start(), 0, "", false));
            }
        }
        return QuestionMark.opening(line.group(), line.start())
                .map(mark -> mark.number() >= 1
                                && mark.number() <= questions.size()
                                && endOfPasted(questions.get(mark.number() - 1), text, mark.end())
                                        .isPresent()
                        ? mark.confirmed()
                        : mark);
    }

    /**
     * Where the question ends, if the text has it next. Only letters and digits are compared, since pasting changes
     * line breaks, quotes and emphasis.
     */
    private static OptionalInt endOfPasted(String question, String text, int from) {
        int at = from;
        for (int index = 0; index < question.length(); index++) {
            char wanted = question.charAt(index);
            if (isWording(wanted)) {
                while (at < text.length() && !isWording(text.charAt(at))) {
                    at++;
                }
                if (at == text.length() || Character.toLowerCase(text.charAt(at++)) != Character.toLowerCase(wanted)) {
                    return OptionalInt.empty();
                }
            }
        }
        int afterWords = at;
        while (at < text.length() && "?？.!%*_`\"”)".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        // An answer may open with a short question's own words, and go on.
        boolean goesOn = at == afterWords && at < text.length() && text.charAt(at) != '\n';
        return afterWords == from || goesOn ? OptionalInt.empty() : OptionalInt.of(at);
    }

    private static boolean isWording(int letter) {
        return Character.isLetterOrDigit(letter) || Character.getType(letter) == Character.OTHER_NUMBER;
    }

    /** Keeps the first line's indent, which may line up with those below it. */
    private static String trimmed(String text) {
        int first = text.length() - text.stripLeading().length();
        return text.substring(text.lastIndexOf('\n', first) + 1).stripTrailing();
    }
}
