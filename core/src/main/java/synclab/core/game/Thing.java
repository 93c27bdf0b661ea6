package synclab.core.game;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import synclab.core.Hash;

/** One thing in a game: a player, a ball, a bullet or a counter. It is immutable, and made by {@link Kind#at}. */
public final class Thing {
    /** Ids run from 1 to this, and so may x and y on either side of 0. */
    public static final int LARGEST = 1_000_000_000;

    private final int id;
    private final Kind kind;
    private final int x;
    private final int y;
    private final int[] values;

    Thing(int id, Kind kind, int x, int y, int[] values) {
        this.id = id;
        this.kind = kind;
        this.x = x;
        this.y = y;
        this.values = values;
    }

    public int id() {
        return id;
    }

    public Kind kind() {
        return kind;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    public boolean is(Kind other) {
        return kind.equals(other);
    }

    /** The value of one of its kind's fields. */
    public int get(String field) {
        return values[kind.indexOf(field)];
    }

    /** The values of all its kind's fields, in order. */
    public List<Integer> values() {
        Integer[] boxed = new Integer[values.length];
        Arrays.setAll(boxed, index -> values[index]);
        return List.of(boxed);
    }

    /** This thing at another place. */
    public Thing at(int newX, int newY) {
        return newX == x && newY == y ? this : new Thing(id, kind, newX, newY, values);
    }

    /** This thing with one field changed. */
    public Thing with(String field, int value) {
        int[] changed = values.clone();
        changed[kind.indexOf(field)] = value;
        return new Thing(id, kind, x, y, changed);
    }

    /** Whether it may be drawn part of the way to its later self. It may not if it has been put somewhere else. */
    public boolean glidesTo(Thing later) {
        return is(later.kind)
                && kind.jumpField().map(field -> get(field) == later.get(field)).orElse(true);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Thing thing
                && id == thing.id
                && x == thing.x
                && y == thing.y
                && is(thing.kind)
                && Arrays.equals(values, thing.values);
    }

    @Override
    public int hashCode() {
        return (int) Hash.of(id, x, y);
    }

    /** Such as {@code ball 100 (x=5000, y=3000, vx=-40)}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(kind + " " + id + " (x=" + x + ", y=" + y);
        for (int index = 0; index < values.length; index++) {
            text.append(", ").append(kind.fields().get(index)).append('=').append(values[index]);
        }
        return text.append(')').toString();
    }
}
