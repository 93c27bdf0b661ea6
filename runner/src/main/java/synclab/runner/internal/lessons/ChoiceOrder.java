package synclab.runner.internal.lessons;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import synclab.core.Hash;
import synclab.runner.internal.toml.CheckedTable;
import synclab.runner.lesson.Lesson;

/**
 * Shuffles a lesson's choices, since authors tend to put the right one last. The order comes from the English title and
 * not from chance, so a class sees the same order on every machine and in every language, and can talk about it.
 */
public final class ChoiceOrder {
    private ChoiceOrder() {}

    /**
     * Returns the choices in the order to show them, each as its place in the file, from 0.
     *
     * @param earlierTries how often the student has begun this lesson before. Each try is shuffled anew.
     */
    public static List<Integer> of(Lesson lesson, int earlierTries) {
        Lesson.Text english = lesson.text(Locale.ENGLISH);
        List<Integer> order = new ArrayList<>(
                IntStream.range(0, english.choices().size()).boxed().toList());
        long seed = Hash.of(CheckedTable.asCode(english.title()).hashCode(), earlierTries);
        for (int last = lesson.presentation().shuffledChoices() - 1; last > 0; last--) {
            Collections.swap(order, last, Hash.pick(Hash.add(seed, last), last + 1));
        }
        return List.copyOf(order);
    }
}
