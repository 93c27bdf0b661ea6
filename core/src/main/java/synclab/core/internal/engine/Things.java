package synclab.core.internal.engine;

import java.util.List;
import java.util.Optional;
import synclab.core.GameState;
import synclab.core.Player;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/** Reads a world's things without running any of the game's code, and says which a player's client may show early. */
public final class Things {
    private Things() {}

    /** In rising order of id. The grid game has none. */
    public static List<Thing> of(World world) {
        return world.game().map(GameState::things).orElse(List.of());
    }

    public static Optional<Thing> find(World world, int id) {
        List<Thing> things = of(world);
        int low = 0;
        int high = things.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (things.get(middle).id() < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < things.size() && things.get(low).id() == id ? Optional.of(things.get(low)) : Optional.empty();
    }

    /** Whether a player has jumped between two states as part of the game, as by a respawn. It must not glide there. */
    public static boolean wasPutElsewhere(Player was, Player is) {
        return was.thing().isPresent()
                && is.thing().isPresent()
                && !was.thing().get().glidesTo(is.thing().get());
    }

    public static boolean isOwnedBy(Thing thing, int player) {
        return thing.kind()
                .ownerField()
                .filter(field -> thing.get(field) == player)
                .isPresent();
    }

    /** Whether {@code predict_spawns} applies: a player makes it, it lasts, and it has a place, unlike a score. */
    public static boolean isSpawn(Kind kind) {
        return kind.ownerField().isPresent() && !kind.isEffect() && kind.shape() != Kind.Shape.NONE;
    }

    /** Whether {@code predict_events} applies. An effect with no owner is nobody's to predict. */
    public static boolean isOwnedEffect(Kind kind) {
        return kind.ownerField().isPresent() && kind.isEffect() && !kind.isSecret();
    }
}
