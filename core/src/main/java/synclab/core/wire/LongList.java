package synclab.core.wire;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A list that boxes a number only when it is asked for. Most hashes in a packet are repeats, which nobody asks for. */
final class LongList extends AbstractList<Long> implements RandomAccess {
    private final long[] values;

    LongList(long[] values) {
        this.values = values;
    }

    @Override
    public Long get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }
}
