package synclab.core.internal.arena;

import java.util.List;
import synclab.core.game.Fixed;
import synclab.core.game.Thing;

/** What never changes in an arena: its walls, and where fighters and kits appear. */
record Layout(List<Wall> walls, List<Spot> spawns, List<Spot> pads) {
    record Spot(int x, int y) {}

    static final int WIDTH = 14_000;
    static final int HEIGHT = 10_000;

    /** For a real fight. It looks the same when turned upside down, so neither side is favoured. */
    private static final Layout PILLARS = new Layout(
            List.of(
                    new Wall(3000, 2000, 4000, 6000),
                    new Wall(10_000, 4000, 11_000, 8000),
                    new Wall(6000, 2000, 9000, 3000),
                    new Wall(5000, 7000, 8000, 8000)),
            spawns(new Spot(1500, 4500), new Spot(12_500, 5500)),
            List.of(new Spot(7000, 5000), new Spot(2500, 7500), new Spot(11_500, 2500)));

    /** Player 1 starts behind a wall, 2 cells above the level at which player 2 can see it. */
    private static final Layout CORNER = new Layout(
            List.of(new Wall(4000, 1500, 5000, 5900)), spawns(new Spot(3000, 4000), new Spot(11_000, 6000)), List.of());

    /** No walls. Players 1 and 2 face each other, each 4 cells from the only kit. */
    private static final Layout OPEN =
            new Layout(List.of(), spawns(new Spot(3000, 5000), new Spot(11_000, 5000)), List.of(new Spot(7000, 5000)));

    /** In the order of the setting {@code layout}. */
    static final List<Layout> ALL = List.of(PILLARS, CORNER, OPEN);

    /** Whether no wall is on the line from the centre of one thing to the centre of the other. */
    boolean isClear(Thing from, Thing to) {
        return walls.stream().noneMatch(wall -> wall.isBetween(from, to));
    }

    /** Whether something with this radius fits there. */
    boolean hasRoom(int x, int y, int radius) {
        return x == Fixed.clamp(x, radius, WIDTH - radius)
                && y == Fixed.clamp(y, radius, HEIGHT - radius)
                && walls.stream().noneMatch(wall -> wall.grownBy(radius).holds(x, y));
    }

    /** Moves across and then down, each as far as the walls allow, so that a fighter slides along a wall. */
    Thing slide(Thing thing, int radius, int dx, int dy) {
        int x = Fixed.clamp(thing.x() + dx, radius, WIDTH - radius);
        for (Wall wall : walls) {
            Wall solid = wall.grownBy(radius);
            if (dx != 0 && solid.holds(x, thing.y()) && !solid.holds(thing.x(), thing.y())) {
                x = dx > 0 ? solid.left() : solid.right();
            }
        }
        int y = Fixed.clamp(thing.y() + dy, radius, HEIGHT - radius);
        for (Wall wall : walls) {
            Wall solid = wall.grownBy(radius);
            if (dy != 0 && solid.holds(x, y) && !solid.holds(x, thing.y())) {
                y = dy > 0 ? solid.top() : solid.bottom();
            }
        }
        return thing.at(x, y);
    }

    /** Each life starts three places further on. No dice are thrown, so a client can predict its own respawn. */
    Spot spawnOf(int player, int respawns) {
        return spawns.get((player - 1 + 3 * respawns) % spawns.size());
    }

    private static List<Spot> spawns(Spot first, Spot second) {
        return List.of(
                first,
                second,
                new Spot(12_500, 500),
                new Spot(1500, 9500),
                new Spot(1500, 500),
                new Spot(12_500, 9500),
                new Spot(7500, 500),
                new Spot(6500, 9500));
    }
}
