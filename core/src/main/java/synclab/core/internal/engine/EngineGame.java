package synclab.core.internal.engine;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.game.Playable;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.wire.Entity;

/**
 * A game as the engines call it. Its state is a {@link World}, so that one set of engines, metrics and traces serves
 * every game. The grid game implements this itself, and {@link PlayableAdapter} does for any other.
 *
 * <p>{@link #act} does nothing for a player who is absent, and takes {@link GridInputs#LEAVE} too.
 */
public interface EngineGame extends Playable.WithAimedShots<World> {
    /** One frame. Players act in order of their number, never in the order their inputs arrived. */
    default World step(World world, List<Integer> inputs) {
        World next = world;
        for (int player = 1; player <= inputs.size(); player++) {
            next = actAndShoot(next, player, inputs.get(player - 1));
        }
        return advance(next);
    }

    /** One input, with any shot judged where everyone stands now. */
    default World actAndShoot(World world, int player, int input) {
        World acted = act(world, player, input);
        OptionalInt target = fires(world, player, input) ? target(acted, player, input) : OptionalInt.empty();
        return target.isPresent() ? hit(acted, player, target.getAsInt()) : acted;
    }

    /** Whether any input can ever fire a shot. */
    boolean hasAimedShots();

    /** The verdict on the player's shot in the frame that led from one world to the next, if it fired one. */
    Optional<Shot> shotIn(World before, List<Integer> inputs, World after, int player, int inputNumber);

    // Players who come late

    /** Brings a player into a running game, at or near the place where {@code start} has it. */
    World admit(World world, int player, World start);

    /** Whether {@link #admit} would leave the player free to move. */
    boolean hasRoomFor(World world, int player, World start);

    /** Whether {@link #admit} may put a player anywhere but at its start. */
    boolean movesLatecomers();

    // Snapshots

    /** What a snapshot may hold of the world, in rising order of id. Secret things are left out. */
    List<Entity> entities(World world);

    /** A world that holds just these entities. */
    World worldOf(List<Entity> entities, World start);

    /** Whether anything in the game that began as {@code start} could have this id. */
    boolean isId(int id, World start);

    /** Whether an entity from a packet has one of this game's kinds, and that kind's number of fields. */
    boolean isWellFormed(Entity entity);

    /** False for an entity that belongs to the game as a whole, which every client is sent. */
    boolean hasPlace(Entity entity);

    // Drawing and predicting

    /** Whether an entity may be drawn part of the way to its later self. */
    boolean glides(Entity earlier, Entity later);

    /** The nearest place where a thing can be. */
    Position nearestPlace(long x, long y);

    /** The player as its own client shows it: what the client predicts of it, and the rest as the server has it. */
    Player withPrediction(Player confirmed, Player predicted);
}
