package synclab.stage.internal.things;

import java.util.Optional;
import synclab.core.Position;
import synclab.core.game.Thing;
import synclab.stage.internal.picture.Spot;

/**
 * One thing on a board.
 *
 * @param number tells it from the others in its role, and stays the same from frame to frame
 * @param at its centre, in cells
 * @param thing its fields and its looks, in any game but the grid game
 */
public record Piece(Role role, int number, Spot at, Optional<Thing> thing) {
    /** In the grid game, what moves further than this in one frame has jumped. Other games declare their jumps. */
    private static final double LONGEST_GLIDE = 1.5;

    /** The roles, from the back of the board to the front. */
    public enum Role {
        /** Something that moves by itself, of which there may be thousands. */
        EXTRA,
        /** The grid game's coin. It appears in its place, and never glides there. */
        PICKUP,
        /** What a game keeps of a player who has left, or is yet to come. */
        ABSENT_PLAYER,
        /** Something that happened, such as a hit. It is behind the players, so that their numbers can be read. */
        EFFECT,
        PLAYER
    }

    /** What is the same for this piece in every frame and on every machine. */
    record Identity(Role role, int number) {}

    /** A piece of the grid game. */
    public Piece(Role role, int number, Spot at) {
        this(role, number, at, Optional.empty());
    }

    public static Piece of(Role role, Thing thing) {
        return new Piece(role, thing.id(), Playfield.spotOf(new Position(thing.x(), thing.y())), Optional.of(thing));
    }

    public boolean isPlayer() {
        return role == Role.PLAYER;
    }

    public Piece movedTo(Spot place) {
        return new Piece(role, number, place, thing);
    }

    /** Whether it may be drawn part of the way to its later self. */
    public boolean glidesTo(Piece later) {
        if (thing.isPresent() && later.thing.isPresent()) {
            return thing.get().glidesTo(later.thing.get());
        }
        return role != Role.PICKUP && at.gapTo(later.at) <= LONGEST_GLIDE;
    }

    Identity identity() {
        return new Identity(role, number);
    }
}
