package synclab.exercises.internal.sequences;

import java.util.List;

/** Makes up sequences of calls for one lab. Between them they reach every rule and range in its handout. */
public interface SequenceGenerator {
    /** About this many steps, on few players and short lists, which often land exactly on the edge of a rule. */
    Sequence<?> random(Luck luck, int length);

    /** The far ends of the ranges, which chance would seldom reach. Every seed gets each of them. */
    List<Sequence<?>> extremes(Luck luck);
}
