package synclab.core.internal.hockey;

import java.util.List;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/** The table's measurements, in thousandths of a cell. Player 1 has the left half, and player 2 the right. */
final class Table {
    static final int WIDTH = 12_000;
    static final int HEIGHT = 8000;
    static final Vector2 CENTRE = new Vector2(WIDTH / 2, HEIGHT / 2);
    static final int GOAL_WIDTH = 3600;

    private static final Kind CENTRE_LINE = Kind.named("centre_line").box(60, HEIGHT);
    private static final Kind CENTRE_CIRCLE =
            Kind.named("centre_circle").disc(1300).outlined();
    private static final Kind CREASE =
            Kind.named("crease", "keeper").disc(GOAL_WIDTH / 2).outlined().ownedBy("keeper");
    private static final Kind GOAL_MOUTH =
            Kind.named("goal_mouth", "keeper").box(500, GOAL_WIDTH).ownedBy("keeper");

    static final List<Thing> MARKINGS = List.of(
            CENTRE_LINE.at(1, CENTRE.x(), CENTRE.y()),
            CENTRE_CIRCLE.at(2, CENTRE.x(), CENTRE.y()),
            CREASE.at(3, 0, CENTRE.y(), 1),
            CREASE.at(4, WIDTH, CENTRE.y(), 2),
            GOAL_MOUTH.at(5, 0, CENTRE.y(), 1),
            GOAL_MOUTH.at(6, WIDTH, CENTRE.y(), 2));

    private Table() {}

    static int opponentOf(int player) {
        return 3 - player;
    }

    /** The player in whose half this place is. */
    static int ownerOf(Vector2 place) {
        return place.x() < CENTRE.x() ? 1 : 2;
    }

    /** Turns a place on player 1's side into the same place on this player's side, and back again. */
    static Vector2 mirroredFor(int player, Vector2 place) {
        return player == 1 ? place : new Vector2(WIDTH - place.x(), place.y());
    }

    /** The same for a direction or a velocity. */
    static Vector2 turnedFor(int player, Vector2 direction) {
        return player == 1 ? direction : new Vector2(-direction.x(), direction.y());
    }
}
