package synclab.runner.internal.causes;

import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;

/**
 * One input of one player, as a client or the server played it.
 *
 * @param others the world that it was played in. Only the other players' positions in it count.
 */
record Move(int player, Input input, Rules rules, World others, Position from, Position to) {
    /** The move as the rules make it. */
    static Move byTheRules(int player, Input input, Rules rules, World others, Position from) {
        // Playing a move copies the world, which is needless if nobody can be in the way.
        Position to = rules.collisions() && input.isMove()
                ? rules.move(others.withPosition(player, from), player, input).position(player)
                : rules.ahead(from, input, rules.speed());
        return new Move(player, input, rules, others, from, to);
    }

    Move among(World otherWorld) {
        return byTheRules(player, input, rules, otherWorld, from);
    }

    Move under(Rules otherRules) {
        return byTheRules(player, input, otherRules, others, from);
    }

    Move endingAt(Position place) {
        return new Move(player, input, rules, others, from, place);
    }

    Offset step() {
        return Offset.between(from, to);
    }

    /** Whether another player stopped it. A wall does not count. */
    boolean isBlocked() {
        return to.equals(from) && !aim().equals(from);
    }

    /** The player who stopped a blocked move. */
    int blocker() {
        return IntStream.rangeClosed(1, others.playerCount())
                .filter(other -> other != player
                        && others.has(other)
                        && others.position(other).distanceTo(aim()) < Position.CELL)
                .findFirst()
                .orElse(0);
    }

    private Position aim() {
        return rules.ahead(from, input, rules.speed());
    }
}
