package synclab.exercises.labs;

import java.util.Optional;

/**
 * How one check went.
 *
 * @param note what was measured, if that is worth knowing after a pass
 */
public record Mark(Criterion criterion, Optional<Failure> failure, String note) {
    public static Mark failed(Criterion criterion, Failure failure) {
        return new Mark(criterion, Optional.of(failure), "");
    }

    public boolean passed() {
        return failure.isEmpty();
    }

    public int score() {
        return passed() ? criterion.points() : 0;
    }
}
