package synclab.runner.internal.hunt.draw;

import java.util.List;
import synclab.core.Hash;

/** Random choices that depend on the seeds alone, and are the same on every JDK. */
public final class SeededChoices {
    private static final int EXTREME_ONE_IN = 40;

    private long state;

    public SeededChoices(long... seeds) {
        this.state = Hash.of(seeds);
    }

    /** Both ends are included. */
    public int between(int lowest, int highest) {
        state = Hash.add(state, 0);
        return lowest + Hash.pick(state, highest - lowest + 1);
    }

    public boolean oneIn(int chances) {
        return between(1, chances) == 1;
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[between(0, choices.length - 1)];
    }

    public <T> T pickFrom(List<T> choices) {
        return choices.get(between(0, choices.size() - 1));
    }

    /** Faults gather at the ends of a range, but such runs are slow, so this mostly gives the usual value. */
    <T> T orRarely(T usual, List<T> extremes) {
        return oneIn(EXTREME_ONE_IN) ? pickFrom(extremes) : usual;
    }

    /** A separate series of choices. Drawing from it leaves this series as it was. */
    SeededChoices branch(String name) {
        return new SeededChoices(state, name.hashCode());
    }
}
