package synclab.core;

import java.util.Optional;

/** What a dishonest player has done to their own copy of the game. */
public enum Cheat {
    NONE,
    /** Jumps five cells further at every tenth input. */
    TELEPORT,
    /** Runs the game's clock twice as fast, and so gives two inputs a tick. */
    SPEED,
    /** Sends its inputs under the next player's number too. */
    IMPERSONATE,
    /** Draws everything that its machine knows. It sends nothing unusual, so nobody can tell. */
    MAPHACK;

    private static final int TELEPORT_EVERY = 10;
    private static final int TELEPORT_DISTANCE = 5 * Position.CELL;

    /**
     * Where the teleport cheat puts the player after an input, or empty if this input causes no jump. A player who is
     * standing still jumps to the right.
     */
    public Optional<Position> jump(Rules rules, int number, Input input, Position honest) {
        if (this != TELEPORT || number % TELEPORT_EVERY != 0) {
            return Optional.empty();
        }
        return Optional.of(rules.ahead(honest, input.isMove() ? input : Input.RIGHT, TELEPORT_DISTANCE));
    }
}
