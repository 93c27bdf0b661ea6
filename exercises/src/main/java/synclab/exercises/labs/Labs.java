package synclab.exercises.labs;

import java.util.List;
import synclab.exercises.internal.labkit.LabInternals;
import synclab.exercises.internal.labkit.LabNames;

/** Finds the course's labs, by number or by name. */
public final class Labs {
    /** The two right answers that every lab has. */
    public static final List<String> SOLUTIONS = List.of("solution", "second-solution");

    /** The seed of the cases that students check their work on. */
    public static final long PUBLIC_SEED = 1;

    static {
        LabInternals.install(new LabInternalsImpl());
    }

    private Labs() {}

    /**
     * The default course, in order of number: the labs that are the same for everyone. A handout's copy of SyncLab has
     * only those that the instructor chose.
     */
    public static List<Lab> all() {
        return LabInternals.builtIn().stream()
                .filter(lab -> !LabInternals.isPersonal(lab))
                .toList();
    }

    /**
     * Takes 3, 03, lab03, prediction or 03-prediction, in any letter case. A lab that differs for each student comes as a
     * sample.
     */
    public static Lab named(String typed) {
        return LabNames.named(LabInternals.builtIn(), typed);
    }

    /** Takes a list such as {@code 1-4,7,heartbeat}. */
    public static List<Lab> chosen(String list) {
        return LabNames.chosen(LabInternals.builtIn(), list);
    }
}
