package synclab.exercises.internal.labkit;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.labs.Lab;
import synclab.runner.scenario.BadInput;

/** Finds labs by what people type for them. */
public final class LabNames {
    private static final Pattern RANGE = Pattern.compile("(\\d+)-(\\d+)");

    private LabNames() {}

    /** Takes 3, 03, lab03, prediction or 03-prediction, in any letter case. */
    public static Lab named(List<Lab> labs, String typed) {
        String word = typed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(src[/\\\\])?((lab)?[- ]?0*(?=\\d))?", "")
                .replaceFirst("[/\\\\]$", "");
        return labs.stream()
                .filter(lab -> List.of("" + lab.number(), lab.name(), lab.number() + "-" + lab.name())
                        .contains(word))
                .findFirst()
                .or(() -> labs.stream()
                        .filter(lab -> word.matches("(lab)?[- ]?" + Pattern.quote(lab.name())))
                        .findFirst())
                .orElseThrow(() -> new BadInput("there is no lab \"" + typed + "\". Use one of "
                        + labs.stream()
                                .map(lab -> lab.number() + " (" + lab.name() + ")")
                                .collect(joining(", "))
                        + "."));
    }

    /** Takes a list such as {@code 1-4,7,heartbeat}, and returns those labs in order of number. */
    public static List<Lab> chosen(List<Lab> labs, String list) {
        Set<Lab> chosen = new TreeSet<>(Comparator.comparingInt(Lab::number));
        for (String item : list.split(",", -1)) {
            Matcher range = RANGE.matcher(item.strip());
            int first = named(labs, range.matches() ? range.group(1) : item).number();
            int last = range.matches() ? named(labs, range.group(2)).number() : first;
            labs.stream()
                    .filter(lab -> Math.min(first, last) <= lab.number() && lab.number() <= Math.max(first, last))
                    .forEach(chosen::add);
        }
        return List.copyOf(chosen);
    }

    /** Such as {@code labs 2, 3}. */
    public static String describe(List<Lab> labs) {
        return labs.stream()
                .map(lab -> Integer.toString(lab.number()))
                .collect(joining(", ", labs.size() == 1 ? "lab " : "labs ", ""));
    }
}
