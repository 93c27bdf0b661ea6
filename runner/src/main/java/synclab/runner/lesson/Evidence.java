package synclab.runner.lesson;

import synclab.runner.internal.lessons.Figure;
import synclab.runner.internal.lessons.LessonResults;

/** The results of a lesson's runs. */
public final class Evidence {
    private final LessonResults results;

    Evidence(LessonResults results) {
        this.results = results;
    }

    /** The explanation, with a measured number in each placeholder. */
    public String fill(String why) {
        return results.fill(why);
    }

    long valueOf(Figure figure) {
        return results.valueOf(figure);
    }
}
