package synclab.exercises.internal.labkit;

import java.util.List;
import synclab.exercises.child.Source;

/**
 * One answer to mark.
 *
 * @param files the main one first
 * @param seed draws what the student cannot see. It may come from the course's secret, so no mark's text may give it away.
 */
public record MarkingJob(List<Source> files, long seed, GraderTools tools) {
    public Source main() {
        return files.get(0);
    }
}
