package synclab.ui.internal.recording;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.Rules;
import synclab.core.Shot;
import synclab.core.World;

/** Whom a shot in the grid game is about: the player that it hits in some world, or else the one nearest to its row. */
public record ShotTarget(int shooter, int target) {
    /** Empty if the shooter is alone. */
    public static Optional<ShotTarget> of(World world, int shooter) {
        OptionalInt hit = Rules.target(world, shooter);
        return IntStream.rangeClosed(1, world.playerCount())
                .filter(other -> hit.isPresent() ? other == hit.getAsInt() : other != shooter && world.has(other))
                .mapToObj(other -> new ShotTarget(shooter, other))
                .min(Comparator.comparingInt(aim -> aim.offRow(world)));
    }

    /** In any game: the furthest that a world has one of a shot's possible targets from where it really was. */
    public static int furthestOff(Shot shot, World world) {
        return IntStream.rangeClosed(1, world.playerCount())
                .filter(other -> other != shot.shooter()
                        && world.has(other)
                        && shot.actual().has(other))
                .map(other -> world.position(other).distanceTo(shot.actual().position(other)))
                .max()
                .orElse(0);
    }

    public int offRow(World world) {
        return Math.abs(world.position(target).y() - world.position(shooter).y());
    }
}
