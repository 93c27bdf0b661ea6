package synclab.exercises.grading;

import java.util.List;
import synclab.exercises.internal.referee.FailureKind;
import synclab.exercises.labs.Failure;
import synclab.exercises.labs.Lab;
import synclab.exercises.labs.Mark;

/** How one answer did: a mark for every check of its lab, whatever went wrong. */
public record Report(Lab lab, long seed, List<Mark> marks) {
    public static Report failingAll(Lab lab, long seed, Failure failure) {
        return new Report(
                lab,
                seed,
                lab.criteria().stream()
                        .map(check -> Mark.failed(check, failure))
                        .toList());
    }

    public int score() {
        return marks.stream().mapToInt(Mark::score).sum();
    }

    public boolean passed() {
        return marks.stream().allMatch(Mark::passed);
    }

    public boolean started() {
        return failures().stream().noneMatch(FailureKind.NOT_STARTED::matches);
    }

    public List<Failure> failures() {
        return marks.stream().flatMap(mark -> mark.failure().stream()).toList();
    }
}
