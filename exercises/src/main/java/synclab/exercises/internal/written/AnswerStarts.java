package synclab.exercises.internal.written;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Tells the numbered lines that start an answer from those of a list inside an answer. */
final class AnswerStarts {
    private final List<QuestionMark> marks;
    private final int questions;
    private final List<QuestionMark> starts = new ArrayList<>();

    /** The latest item of a list inside the current answer. */
    private @Nullable QuestionMark item;

    private AnswerStarts(List<QuestionMark> marks, int questions) {
        this.marks = marks;
        this.questions = questions;
    }

    /** Returns, in the text's order, at most one mark for each of the questions. */
    static List<QuestionMark> among(List<QuestionMark> marks, int questions) {
        if (marks.size() > 1 && marks.stream().allMatch(mark -> mark.isPlain() && mark.number() == 1)) {
            // Markdown lets every item be numbered 1, and then nothing says which questions were skipped.
            return List.of();
        }
        AnswerStarts finder = new AnswerStarts(marks, questions);
        IntStream.range(0, marks.size()).forEach(finder::consider);
        return finder.starts;
    }

    private void consider(int index) {
        QuestionMark mark = marks.get(index);
        boolean isOpen = mark.number() >= 1
                && mark.number() <= questions
                && starts.stream().noneMatch(start -> start.number() == mark.number());
        if (isOpen && (mark.isPlain() ? !hasClearerMark(mark) && !isListItem(index) : !isSubheading(mark))) {
            starts.add(mark);
            item = null;
        } else if (mark.isPlain() && (mark.number() == 1 || continuesList(mark))) {
            item = mark;
        }
    }

    private boolean hasClearerMark(QuestionMark mark) {
        return marks.stream()
                .anyMatch(other -> !other.isPlain()
                        && !isSubheading(other)
                        && other.number() == mark.number()
                        && other.start() > mark.start());
    }

    /** Such as "### 2. The other case", under "## Question 1". */
    private boolean isSubheading(QuestionMark mark) {
        int level =
                starts.isEmpty() ? 0 : StringUtils.countMatches(starts.get(0).style(), '#');
        return level > 0
                && StringUtils.countMatches(mark.style(), '#') > level
                && marks.stream()
                        .anyMatch(other -> other.number() == 1 && other.style().equals(mark.style()));
    }

    private boolean isListItem(int index) {
        if (starts.isEmpty()) {
            return false;
        }
        QuestionMark mark = marks.get(index);
        QuestionMark current = starts.get(starts.size() - 1);
        if (mark.number() == 1 || mark.indent() > current.indent() + 1) {
            return true;
        }
        if (!continuesList(mark)) {
            return false;
        }
        // A number that fits both the list and the next question is the list's only if it comes again.
        boolean fitsBoth =
                current.isPlain() && mark.style().equals(current.style()) && mark.number() == current.number() + 1;
        return !fitsBoth
                || marks.stream()
                        .skip(index + 1L)
                        .filter(later -> later.style().equals(mark.style()))
                        .takeWhile(later -> later.number() != 1)
                        .anyMatch(later -> later.number() == mark.number());
    }

    private boolean continuesList(QuestionMark mark) {
        return item != null
                && mark.number() == item.number() + 1
                && mark.style().equals(item.style())
                && mark.indent() == item.indent();
    }
}
