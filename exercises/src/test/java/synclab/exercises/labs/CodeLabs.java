package synclab.exercises.labs;

import java.util.List;

/** Lets a test cover every lab whose answer is a class, without listing them. */
public final class CodeLabs {
    private CodeLabs() {}

    public static List<CodeLab> all() {
        return among(Labs.all());
    }

    static List<CodeLab> among(List<Lab> labs) {
        return labs.stream()
                .filter(CodeLab.class::isInstance)
                .map(CodeLab.class::cast)
                .toList();
    }
}
