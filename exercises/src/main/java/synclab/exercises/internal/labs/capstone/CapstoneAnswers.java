package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.exercises.child.Source;
import synclab.exercises.labs.Labs;
import synclab.exercises.labs.Materials;

/** Fills in the answers' templates. Each wrong answer is the first solution, with the lines of one mistake switched on. */
final class CapstoneAnswers {
    private CapstoneAnswers() {}

    static List<Source> of(String which, Brief brief, String heading) {
        if (which.equals(Labs.SOLUTIONS.get(1))) {
            return List.of(
                    new Source(CapstoneLab.MAIN_FILE, heading + brief.fill(template("second-solution/MyGame"))),
                    new Source("Model.java", brief.fill(template("second-solution/Model"))));
        }
        return List.of(new Source(CapstoneLab.MAIN_FILE, heading + brief.fill(template("solution/MyGame"), which)));
    }

    private static String template(String name) {
        return Materials.text(Materials.ANSWERS + "lab16/" + name + ".template");
    }
}
