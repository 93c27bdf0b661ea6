package synclab.stage.internal.play;

import java.util.HashMap;
import java.util.Map;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.internal.engine.Things;
import synclab.runner.TraceEvent;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.recording.ScreenRepairs;
import synclab.statesync.internal.WorldRepair;

/**
 * Finds the jumps on one player's screen, of anything but that player.
 *
 * <p>In the grid game every player walks at a known speed, so any longer step is a jump. In another game a thing may be
 * as fast as it likes, so only what a repair moved counts.
 */
final class Jumps {
    /** A shorter jump passes for movement. */
    private static final int SHORTEST = Position.CELL / 2;

    private final int player;
    private final boolean isGrid;
    private final int speed;
    private World shown;

    Jumps(int player, Scenario scenario, World opening) {
        this.player = player;
        this.isGrid = Games.isGrid(scenario);
        this.speed = scenario.get(Settings.SPEED);
        this.shown = opening;
    }

    /** A client that interpolates the others repairs none of them, so in another game it has no jumps to count. */
    static boolean areKnownIn(Scenario scenario) {
        return Games.isGrid(scenario)
                || scenario.get(Settings.ENGINE).hasPeers()
                || ScreenRepairs.predictsTheWorld(scenario);
    }

    /** Takes the machine's next event, and returns how far something jumped in it, or 0. */
    int in(TraceEvent event) {
        int distance = isGrid ? longStepIn(event) : repairIn(event);
        return distance >= SHORTEST ? distance : 0;
    }

    /** How far a player is from where it was. One who was put somewhere else, as by a respawn, has not moved. */
    static int distanceMoved(int mover, World before, World after) {
        if (!before.has(mover) || !after.has(mover)) {
            return 0;
        }
        return Things.wasPutElsewhere(before.player(mover), after.player(mover))
                ? 0
                : before.position(mover).distanceTo(after.position(mover));
    }

    private int longStepIn(TraceEvent event) {
        if (!(event instanceof TraceEvent.Frame frame)) {
            return 0;
        }
        int furthest = 0;
        for (int other = 1; other <= shown.playerCount(); other++) {
            furthest = Math.max(furthest, other == player ? 0 : distanceMoved(other, shown, frame.world()));
        }
        shown = frame.world();
        return furthest > speed ? furthest : 0;
    }

    private int repairIn(TraceEvent event) {
        if (event instanceof TraceEvent.Rollback rollback) {
            return furthestMoved(rollback.before(), rollback.after());
        }
        return event instanceof TraceEvent.Named named && named.name().equals(WorldRepair.EVENT.name())
                ? named.fields().getOrDefault("distance", 0L).intValue()
                : 0;
    }

    private int furthestMoved(World before, World after) {
        Map<Integer, Thing> earlier = new HashMap<>();
        before.game().orElseThrow().things().forEach(thing -> earlier.put(thing.id(), thing));
        int furthest = 0;
        for (Thing is : after.game().orElseThrow().things()) {
            Thing was = earlier.getOrDefault(is.id(), is);
            if (is.id() != player && is.kind().shape() != Kind.Shape.NONE && was.glidesTo(is)) {
                furthest = Math.max(furthest, new Position(was.x(), was.y()).distanceTo(new Position(is.x(), is.y())));
            }
        }
        return furthest;
    }
}
