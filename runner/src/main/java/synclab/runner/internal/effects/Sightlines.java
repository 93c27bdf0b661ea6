package synclab.runner.internal.effects;

import java.util.Arrays;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;

/**
 * Measures the peeker's advantage from what two screens showed: how much sooner one had the two players in sight of each
 * other. Only coming out of cover counts, not a respawn or an arrival, and only if the first still sees when the second does.
 */
final class Sightlines {
    interface Listener {
        void peeked(int peeker, long advantageMicros);
    }

    private static final long NOT_AHEAD = -1;

    private final EngineGame game;

    // These are indexed by the number of the player whose screen it is, and then by the other player's.
    private final World[] lastDrawn;
    private final boolean[][] sees;
    private final long[][] aheadSince;

    Sightlines(EngineGame game, World start) {
        int size = start.playerCount() + 1;
        this.game = game;
        this.lastDrawn = new World[size];
        this.sees = new boolean[size][size];
        this.aheadSince = new long[size][size];
        for (int viewer = 1; viewer < size; viewer++) {
            lastDrawn[viewer] = start;
            Arrays.fill(aheadSince[viewer], NOT_AHEAD);
            for (int other = 1; other < size; other++) {
                sees[viewer][other] = isInSight(start, viewer, other);
            }
        }
    }

    /** The listener is told of each player who had sight of the viewer before this picture gave the viewer sight of it. */
    void drawn(long nowMicros, int viewer, World world, Listener listener) {
        for (int other = 1; other < sees.length; other++) {
            boolean saw = sees[viewer][other];
            sees[viewer][other] = isInSight(world, viewer, other);
            if (!sees[viewer][other]) {
                aheadSince[viewer][other] = NOT_AHEAD;
            } else if (!saw) {
                long since = aheadSince[other][viewer];
                aheadSince[other][viewer] = NOT_AHEAD;
                boolean leftCover = walked(lastDrawn[viewer], world, viewer) && walked(lastDrawn[viewer], world, other);
                if (leftCover && since != NOT_AHEAD) {
                    listener.peeked(other, nowMicros - since);
                } else if (leftCover && !sees[other][viewer]) {
                    aheadSince[viewer][other] = nowMicros;
                }
            }
        }
        lastDrawn[viewer] = world;
    }

    private boolean isInSight(World world, int viewer, int other) {
        return viewer != other && world.has(viewer) && world.has(other) && !game.isInCover(world, viewer, other);
    }

    private static boolean walked(World from, World to, int player) {
        return from.player(player)
                .thing()
                .flatMap(was -> to.player(player).thing().filter(was::glidesTo))
                .isPresent();
    }
}
