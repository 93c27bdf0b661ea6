package synclab.statesync;

import java.util.List;
import synclab.core.NumberedQueue;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.engine.Things;
import synclab.core.wire.ViewTime;

/**
 * Judges a shot against what the shooter saw. That picture is a round trip and an interpolation delay
 * old by the time the shot arrives, so the server draws it again: the same blend of the same two snapshots,
 * with only the players who were in them.
 *
 * <p>Cost: a target can be hit after reaching cover, or even after leaving the game. The cap limits how long
 * afterwards, and how far back a cheat can claim to have aimed. With a cap of 0, every shot is judged in the present.
 */
final class LagCompensation implements Rewinder {
    /** How far apart the two snapshots of a picture may be: over 30 seconds, even at 60 ticks a second. */
    private static final int LONGEST_BLEND_TICKS = 2000;

    private final EngineGame game;
    private final int capTicks;
    private final Sightings sightings;
    /** Item t + 1 holds the players at the end of tick t, since the queue counts from 1 and ticks from 0. */
    private final NumberedQueue<List<Player>> history;

    LagCompensation(EngineGame game, int capTicks, Sightings sightings) {
        this.game = game;
        this.capTicks = capTicks;
        this.sightings = sightings;
        this.history = new NumberedQueue<>(Math.max(1, ticksToKeep(capTicks)));
    }

    /** Keeps more than the cap, because a moment within it may have been blended from a much older snapshot. */
    static int ticksToKeep(int capTicks) {
        return capTicks == 0 ? 0 : capTicks + LONGEST_BLEND_TICKS;
    }

    @Override
    public void remember(World world) {
        history.push(world.players());
    }

    @Override
    public World rewind(World present, int shooter, ViewTime aim) {
        if (capTicks == 0 || !couldHaveBeenDrawn(aim)) {
            return present;
        }
        ViewTime view = withinCap(aim);
        World past = present;
        for (int player = 1; player <= present.playerCount(); player++) {
            // The shooter was predicted, not interpolated, so it stays where its inputs have taken it.
            if (player != shooter) {
                Player from = asSent(shooter, view.fromTick(), player);
                Player to = asSent(shooter, view.toTick(), player);
                Player seen = blend(from, to, view.permille());
                // A shot at a life that has since ended must not hurt the next one, far from where it was aimed.
                boolean sameLife = !Things.wasPutElsewhere(seen, present.player(player));
                past = past.withPlayer(player, sameLife ? seen : Player.ABSENT);
            }
        }
        return past;
    }

    /** The picture that was aimed at or, if it is older than the cap, the nearest tick that is not. */
    private ViewTime withinCap(ViewTime aim) {
        int presentTick = history.last();
        int oldestTick = presentTick - capTicks;
        // An extrapolation is as old as the newer of its snapshots, whatever moment it stands for.
        if (Math.min(tickOf(aim), aim.toTick()) >= oldestTick && history.holds(aim.fromTick() + 1)) {
            return aim;
        }
        int nearest = (int) Math.max(oldestTick, Math.min(tickOf(aim), presentTick - 1));
        return new ViewTime(nearest, nearest, 0);
    }

    private Player asSent(int client, int tick, int player) {
        return sightings.wasLeftOut(client, tick, player)
                ? Player.ABSENT
                : history.get(tick + 1).get(player - 1);
    }

    /** Refuses a moment in the future. A cheat could otherwise slide a target along its path until the shot hit. */
    private boolean couldHaveBeenDrawn(ViewTime aim) {
        int presentTick = history.last();
        return 0 <= aim.fromTick()
                && aim.fromTick() <= aim.toTick()
                && aim.toTick() < presentTick
                && aim.permille() >= 0
                && tickOf(aim) <= presentTick;
    }

    private static long tickOf(ViewTime aim) {
        return aim.fromTick() + (long) (aim.toTick() - aim.fromTick()) * aim.permille() / Interpolator.WHOLE;
    }

    private Player blend(Player from, Player to, int permille) {
        if (from.present() && to.present() && !Things.wasPutElsewhere(from, to)) {
            return from.at(Interpolator.blend(game, from.position(), to.position(), permille));
        }
        return permille < Interpolator.WHOLE ? from : to;
    }
}
