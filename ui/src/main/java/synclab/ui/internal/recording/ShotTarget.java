package synclab.ui.internal.recording;

import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.Rules;
import synclab.core.World;

/** Whom a shot is about: the player that it hits in some world, or else the one nearest to its row. */
public record ShotTarget(int shooter, int target) {
    /** Empty if the shooter is alone. */
    public static Optional<ShotTarget> of(World world, int shooter) {
        OptionalInt hit = Rules.target(world, shooter);
        return IntStream.rangeClosed(1, world.playerCount())
                .filter(other -> hit.isPresent() ? other == hit.getAsInt() : other != shooter && world.has(other))
                .mapToObj(other -> new ShotTarget(shooter, other))
                .min(Comparator.comparingInt(aim -> aim.offRow(world)));
    }

    public int offRow(World world) {
        return Math.abs(world.position(target).y() - world.position(shooter).y());
    }
}
