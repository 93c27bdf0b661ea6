package synclab.exercises.labs;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.labkit.LabDefinition;
import synclab.exercises.internal.labs.LabList;
import synclab.exercises.internal.labs.design.DesignChallenge;
import synclab.runner.scenario.BadInput;

/** Finds the course's labs, by number or by name. */
public final class Labs {
    /** The two right answers that every lab has. */
    public static final List<String> SOLUTIONS = List.of("solution", "second-solution");

    /** The seed of the cases that students check their work on. */
    public static final long PUBLIC_SEED = 1;

    /** A handout keeps every lab's classes, but only the chosen labs' materials. A lab without them is left out. */
    private static final List<Lab> ALL = LabList.ALL.stream()
            .map(Labs::labOf)
            .filter(lab ->
                    Materials.find(Materials.LABS + lab.folder() + "/hints.txt").isPresent())
            .toList();

    private Labs() {}

    /** The labs in order of number. A handout's copy of SyncLab has only those that the instructor chose. */
    public static List<Lab> all() {
        return ALL;
    }

    /** Takes 3, 03, lab03, prediction or 03-prediction, in any letter case. */
    public static Lab named(String typed) {
        String word = typed.strip()
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^(src[/\\\\])?(lab)?[- ]?0*", "")
                .replaceFirst("[/\\\\]$", "");
        return ALL.stream()
                .filter(lab -> List.of("" + lab.number(), lab.name(), lab.number() + "-" + lab.name())
                        .contains(word))
                .findFirst()
                .orElseThrow(() -> new BadInput("there is no lab \"" + typed + "\". Use one of "
                        + String.join(
                                ", ",
                                ALL.stream()
                                        .map(lab -> lab.number() + " (" + lab.name() + ")")
                                        .toList()) + "."));
    }

    /** Takes a list such as {@code 1-4,7,heartbeat}. */
    public static List<Lab> chosen(String list) {
        Set<Lab> chosen = new TreeSet<>(Comparator.comparingInt(Lab::number));
        for (String item : list.split(",", -1)) {
            Matcher range = Pattern.compile("(\\d+)-(\\d+)").matcher(item.strip());
            int first = named(range.matches() ? range.group(1) : item).number();
            int last = range.matches() ? named(range.group(2)).number() : first;
            ALL.stream()
                    .filter(lab -> Math.min(first, last) <= lab.number() && lab.number() <= Math.max(first, last))
                    .forEach(chosen::add);
        }
        return List.copyOf(chosen);
    }

    private static Lab labOf(LabDefinition definition) {
        return definition instanceof CodeLabDefinition code
                ? new CodeLab(code)
                : new DesignLab((DesignChallenge) definition);
    }
}
