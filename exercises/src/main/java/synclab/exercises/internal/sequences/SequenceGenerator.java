package synclab.exercises.internal.sequences;

import java.util.List;

/** Makes up sequences of calls for one lab. Between them they reach every rule and range in its handout. */
public interface SequenceGenerator {
    /**
     * Returns a sequence of about this many steps. It should use few players and short lists, and often land exactly on
     * the edge of a rule.
     */
    Sequence<?> random(Luck luck, int length);

    /** Returns sequences that reach the far ends of the handout's ranges, which {@link #random} would seldom do. */
    List<Sequence<?>> extremes(Luck luck);
}
