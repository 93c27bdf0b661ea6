package synclab.exercises.internal.referee;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * The well-known mistakes that a student's class may still have. At each answer, right or wrong, a referee says which
 * of them would have given that same answer. The others are ruled out for good.
 */
public final class SuspectedMistakes {
    private final Set<String> ruledOut = new HashSet<>();
    private final UnaryOperator<Mismatch> explain;

    public SuspectedMistakes() {
        this(UnaryOperator.identity());
    }

    /** {@code explain} may add a cause to a mismatch before it is thrown. */
    public SuspectedMistakes(UnaryOperator<Mismatch> explain) {
        this.explain = explain;
    }

    public boolean isRuledOut(String mistake) {
        return ruledOut.contains(mistake);
    }

    public Ruling on(boolean answerIsRight) {
        return new Ruling(answerIsRight);
    }

    /**
     * The verdict on one answer. A referee lists each mistake with {@link #suspect}, and then calls {@link #enforce}.
     */
    public final class Ruling {
        private final boolean right;
        private final List<Mismatch.PossibleCause> fitting = new ArrayList<>();

        private Ruling(boolean right) {
            this.right = right;
        }

        /** {@code fits} says whether a class with this mistake would have given this answer. */
        public Ruling suspect(String mistake, BooleanSupplier fits, String cause) {
            if (ruledOut.contains(mistake) || !fits.getAsBoolean()) {
                ruledOut.add(mistake);
            } else {
                fitting.add(new Mismatch.PossibleCause(mistake, cause));
            }
            return this;
        }

        /** Throws if the answer was wrong. */
        public void enforce(Supplier<Mismatch> brokenRule) {
            if (!right) {
                throw explain.apply(new Mismatch(brokenRule.get().failure(), fitting));
            }
        }
    }
}
