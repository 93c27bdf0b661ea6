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
    private static final Kind GOAL_MOUTH = Kind.named("goal_mouth").box(200, GOAL_WIDTH);

    static final List<Thing> MARKINGS = List.of(
            CENTRE_LINE.at(1, CENTRE.x(), CENTRE.y()),
            GOAL_MOUTH.at(2, GOAL_MOUTH.width() / 2, CENTRE.y()),
            GOAL_MOUTH.at(3, WIDTH - GOAL_MOUTH.width() / 2, CENTRE.y()));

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
