package synclab.exercises.internal.labs.capstone;

import java.util.List;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;
import synclab.exercises.internal.sequences.Luck;

/** The field, in cells. It is divided into square blocks, each with one prize. */
record Field(int across, int down) implements Mechanic {
    /** A block's side, in thousandths of a cell. */
    static final int BLOCK = 3000;

    /** Each has 15 or 16 blocks, so one budget of bandwidth fits both. More would make a game slow to mark. */
    static Field draw(Luck luck) {
        return luck.oneOf(List.of(new Field(15, 9), new Field(12, 12)));
    }

    static boolean areNear(Thing one, Thing other, int reach) {
        return Math.abs(one.x() - other.x()) <= reach && Math.abs(one.y() - other.y()) <= reach;
    }

    int width() {
        return across * Fixed.ONE;
    }

    int height() {
        return down * Fixed.ONE;
    }

    int blocks() {
        return (width() / BLOCK) * (height() / BLOCK);
    }

    /** The number of the block that a thing is in, or -1. A block has its left and top edges, but not the other two. */
    int blockOf(Thing thing) {
        boolean inside = 0 <= thing.x() && thing.x() < width() && 0 <= thing.y() && thing.y() < height();
        return inside ? thing.y() / BLOCK * (width() / BLOCK) + thing.x() / BLOCK : -1;
    }

    /** The thing at this place, or at the nearest place on the field. */
    Thing clamped(Thing thing, int x, int y) {
        return thing.at(Fixed.clamp(x, 0, width()), Fixed.clamp(y, 0, height()));
    }

    /** The thing moved at this velocity, which it keeps in its fields. An edge reverses it on that axis. */
    Thing bounced(Thing thing, int vx, int vy) {
        Thing moved = clamped(thing, thing.x() + vx, thing.y() + vy);
        return moved.with("vx", moved.x() == thing.x() + vx ? vx : -vx)
                .with("vy", moved.y() == thing.y() + vy ? vy : -vy);
    }
}
