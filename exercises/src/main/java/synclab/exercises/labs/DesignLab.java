package synclab.exercises.labs;

import java.util.List;
import java.util.Set;
import synclab.exercises.child.Source;
import synclab.exercises.grading.Grader;
import synclab.exercises.internal.labkit.DesignLabDefinition;

/** A lab whose answer is of the student's own design, such as a scenario file, and is marked as a whole. */
public final class DesignLab extends Lab {
    private final DesignLabDefinition definition;

    DesignLab(DesignLabDefinition definition, Set<String> checksLeftOut) {
        super(definition, checksLeftOut);
        this.definition = definition;
    }

    @Override
    public String fileName() {
        return definition.fileName();
    }

    @Override
    public List<Criterion> criteria() {
        return definition.criteria().stream().filter(this::has).toList();
    }

    /** Runs the design in {@code file}, and returns a mark for each of the lab's checks. */
    public List<Mark> mark(Source file) {
        try (Grader grader = Grader.forStudents()) {
            return grader.grade(this, List.of(file), Labs.PUBLIC_SEED).marks();
        }
    }
}
