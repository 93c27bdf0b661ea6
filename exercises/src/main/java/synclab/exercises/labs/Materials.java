package synclab.exercises.labs;

import synclab.exercises.internal.labkit.LabResources;

/** The course's files, which are resources of this module. */
public final class Materials {
    public static final String ROOT = "synclab/exercises/";
    /** The folder of what students are given: each lab's README, starter, hints and scenarios. */
    public static final String LABS = "labs/";
    /** The folder of each lab's solutions and wrong answers, which a handout leaves out. */
    public static final String ANSWERS = "answers/";

    private Materials() {}

    public static String text(String path) {
        return LabResources.find(path).orElseThrow(() -> new IllegalStateException("The build lacks " + ROOT + path));
    }
}
