package synclab.exercises.internal.written;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import synclab.exercises.labs.Lab;

/** The questions in a lab's README, and the file in which a student answers them. */
public final class LabQuestions {
    public static final String ANSWERS_FILE = "answers.md";

    private static final Pattern SECTION = Pattern.compile("(?msi)^#{1,3} +Questions *$(.*?)(?=^#{1,2} |\\z)");
    private static final Pattern ITEM = Pattern.compile("(?m)^\\d+[.)] +");

    private LabQuestions() {}

    /** Each question on one line, without its number. */
    public static List<String> of(Lab lab) {
        return Stream.of(ITEM.split(sectionOf(lab.handout()).orElse(""), -1))
                .skip(1)
                .map(StringUtils::normalizeSpace)
                .toList();
    }

    /** The text of {@link #ANSWERS_FILE} in a new workspace. Empty if the lab asks nothing. */
    public static Optional<String> starter(Lab lab) {
        List<String> questions = of(lab);
        return questions.isEmpty()
                ? Optional.empty()
                : Optional.of(IntStream.range(0, questions.size())
                        .mapToObj(index -> "## " + (index + 1) + ". " + questions.get(index) + "\n\n\n")
                        .collect(joining("\n", title(lab) + "\n\n", "")));
    }

    /** Whether the text is the {@link #starter}, apart from white space. */
    public static boolean isStarter(Lab lab, String text) {
        return starter(lab).map(StringUtils::deleteWhitespace).equals(Optional.of(StringUtils.deleteWhitespace(text)));
    }

    /** The starter's title is none of the student's writing. */
    static String withoutTitle(Lab lab, String text) {
        return text.replaceFirst("(?m)^\\h*+" + Pattern.quote(title(lab)) + "\\h*+$", "");
    }

    private static String title(Lab lab) {
        return "# Lab " + lab.number() + ": written answers";
    }

    /** What a README has under its heading "Questions". */
    static Optional<String> sectionOf(String readme) {
        return SECTION.matcher(readme).results().findFirst().map(section -> section.group(1));
    }
}
