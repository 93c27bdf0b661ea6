package synclab.exercises.internal.labs.determinism;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.World;
import synclab.exercises.api.Key;
import synclab.exercises.api.Simulator;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.referee.Mismatch;
import synclab.exercises.internal.referee.SuspectedMistakes;

/**
 * Checks each step of the student's {@link Simulator} against the engine's own rules. A {@link HashReferee} checks the
 * hashes.
 */
final class SimulatorReferee implements Simulator {
    private final Simulator student;
    private final SuspectedMistakes suspects;
    private final HashReferee hashes;

    SimulatorReferee(Simulator student, SuspectedMistakes suspects, HashReferee hashes) {
        this.student = student;
        this.suspects = suspects;
        this.hashes = hashes;
    }

    @Override
    public State step(State state, List<Press> presses, Board board) {
        List<Press> inOrder =
                presses.stream().sorted(Comparator.comparingInt(Press::player)).toList();
        State expected = play(state, inOrder, board);
        State actual = student.step(state, presses, board);
        boolean right = actual.equals(expected);
        suspects.on(right)
                .suspect(
                        "arrival-order",
                        () -> actual.equals(play(state, presses, board)),
                        "You apply the presses in the order that they arrived. Another peer gets them in another order, so go by player number.")
                .suspect(
                        "no-collisions",
                        () -> actual.equals(play(state, inOrder, new Board(board.wall(), board.speed(), false))),
                        "You never refuse a move.")
                .suspect(
                        "always-collisions",
                        () -> actual.equals(play(state, inOrder, new Board(board.wall(), board.speed(), true))),
                        "You refuse moves even when collisions is false.")
                .suspect(
                        "own-random",
                        () -> expected.random() == state.random() ? right : !comesFromTheDice(state, actual, board),
                        "Your new random is nothing that dice.roll gives. A generator of your own is state that no hash or save covers.")
                .enforce(() -> brokenRule(state, expected, actual, board));
        return actual;
    }

    @Override
    public long hash(State state) {
        long hash = student.hash(state);
        hashes.check(state, hash, suspects);
        return hash;
    }

    /** Whether the new {@code random} is the old one, rolled some number of times or not at all. */
    private static boolean comesFromTheDice(State before, State after, Board board) {
        Dice dice = new SimulatorAdapter.WorldDice(sizeOf(board));
        return Stream.iterate(before.random(), dice::roll)
                .limit(2L * before.players().size() * before.coins().size() + 1)
                .anyMatch(random -> random == after.random());
    }

    private static Mismatch brokenRule(State before, State expected, State actual, Board board) {
        if (actual.players().size() != before.players().size()
                || actual.scores().size() != before.scores().size()
                || actual.coins().size() != before.coins().size()) {
            return new Mismatch(
                    "wrong-size",
                    sizesOf(before),
                    sizesOf(actual),
                    "A step adds and removes nothing. A coin that is taken moves.");
        }
        int player = firstDifference(expected.players(), actual.players());
        if (player >= 0) {
            return new Mismatch(
                    "wrong-move",
                    "player " + (player + 1) + " at " + expected.players().get(player),
                    "at " + actual.players().get(player),
                    "Rules 1 and 2: this player was at " + before.players().get(player)
                            + ". Turns go by player number, and a move goes " + board.speed()
                            + ", stopping at 0 and " + board.wall()
                            + (board.collisions()
                                    ? ". It is refused if it would end less than 1000 from another player on both axes."
                                    : "."));
        }
        player = firstDifference(expected.scores(), actual.scores());
        if (player >= 0) {
            return new Mismatch(
                    "wrong-score",
                    "player " + (player + 1) + "'s score " + expected.scores().get(player),
                    actual.scores().get(player),
                    "Rule 3: in its turn, moved or not, a player takes each coin that is less than 500 away on both axes.");
        }
        String rule =
                "Rule 3: for each coin taken, in the order of the list, random becomes dice.roll(random), and then the coin moves to dice.cell(random).";
        int coin = firstDifference(expected.coins(), actual.coins());
        return coin >= 0
                ? new Mismatch(
                        "wrong-coin",
                        "coin " + (coin + 1) + " at " + expected.coins().get(coin),
                        "at " + actual.coins().get(coin),
                        rule)
                : new Mismatch("wrong-random", "random " + expected.random(), actual.random(), rule);
    }

    private static String sizesOf(State state) {
        return state.players().size() + " players, " + state.scores().size() + " scores and "
                + state.coins().size() + " coins";
    }

    /** An index, or -1 if the lists are equal. */
    private static int firstDifference(List<?> first, List<?> second) {
        return Arrays.mismatch(first.toArray(), second.toArray());
    }

    private static int sizeOf(Board board) {
        return board.wall() / Position.CELL + 1;
    }

    private static State play(State state, List<Press> presses, Board board) {
        Rules rules = new Rules(sizeOf(board), board.speed(), board.collisions(), 0);
        World world = SimulatorAdapter.with(
                new World(Collections.nCopies(state.players().size(), Player.ABSENT), List.of(), List.of(), 0, 0),
                state);
        for (Press press : presses) {
            // In the lab nobody leaves: LEAVE is just a key that goes nowhere.
            Key key = press.key() == Key.LEAVE ? Key.STAY : press.key();
            world = rules.move(world, press.player(), ApiValues.input(key));
        }
        return SimulatorAdapter.stateOf(world);
    }
}
