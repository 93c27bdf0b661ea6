package synclab.statesync.internal;

import java.util.List;
import synclab.core.Probe;
import synclab.core.Shot;
import synclab.core.internal.EventType;
import synclab.core.internal.engine.EngineGame;

/** Lag compensation gave a hit, although in the server's present a wall was between the shooter and the target. */
public final class HitBehindCover {
    /** {@code distance} is how far the target had gone since the moment that the shot was judged in. */
    public static final EventType EVENT =
            new EventType("hit_behind_cover", List.of("shooter", "target", "input", "distance"));

    private HitBehindCover() {}

    /** Reports the shot, which has hit this target, if it was such a hit. */
    public static void reportIfSo(Probe probe, EngineGame game, Shot shot, int target) {
        if (game.isInCover(shot.actual(), shot.shooter(), target)
                && !game.isInCover(shot.judged(), shot.shooter(), target)) {
            int distance =
                    shot.judged().position(target).distanceTo(shot.actual().position(target));
            EVENT.report(probe, shot.shooter(), target, shot.number(), distance);
        }
    }
}
