package synclab.exercises.internal.sequences;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import synclab.core.Hash;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;

/**
 * A seeded random generator for direct cases, sequences and quiz questions. A seed gives the same numbers on every JDK.
 */
public final class Luck {
    private static final List<Key> MOVES = List.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);
    private static final List<Key> KEYS = List.of(Key.values());

    private long state;

    public Luck(long seed, String check) {
        this(seed, check.hashCode());
    }

    /** Each {@code stream} of one seed gives different numbers. */
    public Luck(long seed, int stream) {
        this.state = Hash.of(seed, stream);
    }

    public long next() {
        state = Hash.add(state, 1);
        return state;
    }

    /** Both ends included. */
    public int between(int low, int high) {
        return low + Hash.pick(next(), high - low + 1);
    }

    /**
     * A number that tends to find bugs. It is often at or next to an end of the range, and otherwise as likely to have
     * few digits as many.
     */
    public int anyOf(int low, int high) {
        int span = high - low;
        int offset = oneIn(4)
                ? oneOf(0, Math.min(1, span), Math.max(0, span - 1), span)
                : between(0, span >> between(0, Integer.SIZE - Integer.numberOfLeadingZeros(span | 1) - 1));
        return low + offset;
    }

    public int oneOf(int... choices) {
        return choices[between(0, choices.length - 1)];
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(between(0, choices.size() - 1));
    }

    public int sign() {
        return oneOf(-1, 1);
    }

    /** Usually a move, but sometimes any key. */
    public Key key() {
        return oneIn(3) ? oneOf(KEYS) : move();
    }

    public boolean oneIn(int chances) {
        return between(1, chances) == 1;
    }

    public Point point(int low, int high) {
        return new Point(between(low, high), between(low, high));
    }

    /** A random next position. It often stays the same, or changes on one axis alone, as a player's does. */
    public Point onFrom(Point last, int high) {
        Point anywhere = point(0, high);
        return oneOf(List.of(
                last, new Point(last.x(), anywhere.y()), new Point(anywhere.x(), last.y()), anywhere, anywhere));
    }

    public byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        for (int index = 0; index < count; index++) {
            bytes[index] = (byte) next();
        }
        return bytes;
    }

    public Key move() {
        return oneOf(MOVES);
    }

    public Key moveOtherThan(Key key) {
        return MOVES.get((MOVES.indexOf(key) + between(1, MOVES.size() - 1)) % MOVES.size());
    }

    public <T> List<T> several(int count, Supplier<T> item) {
        return Stream.generate(item).limit(count).toList();
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int index = order.size() - 1; index > 0; index--) {
            Collections.swap(order, index, between(0, index));
        }
        return order;
    }
}
