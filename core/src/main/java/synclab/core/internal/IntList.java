package synclab.core.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * A list that boxes a number only when it is asked for. Most inputs in a packet are repeats, which nobody asks for.
 *
 * <p>A peer's own inputs go in one too, since Java calls a list's methods several times more slowly wherever it has met
 * more than two classes of list.
 */
public final class IntList extends AbstractList<Integer> implements RandomAccess {
    /** A peer gives one small input in every tick, so these lists are made once. */
    private static final IntList[] SMALL_SINGLES = new IntList[64];

    static {
        for (int value = 0; value < SMALL_SINGLES.length; value++) {
            SMALL_SINGLES[value] = new IntList(new int[] {value});
        }
    }

    private final int[] values;

    private IntList(int[] values) {
        this.values = values;
    }

    /** The array is not copied, so it must not be changed afterwards. */
    public static List<Integer> over(int[] values) {
        return new IntList(values);
    }

    public static List<Integer> of(int value) {
        return 0 <= value && value < SMALL_SINGLES.length ? SMALL_SINGLES[value] : new IntList(new int[] {value});
    }

    public static List<Integer> repeating(int value, int times) {
        int[] values = new int[times];
        Arrays.fill(values, value);
        return new IntList(values);
    }

    @Override
    public Integer get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }
}
