package synclab.exercises.internal.labs.determinism;

import java.util.List;
import synclab.core.Position;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;
import synclab.exercises.api.Simulator.Board;
import synclab.exercises.api.Simulator.Press;
import synclab.exercises.api.Simulator.State;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.labkit.CodeLabDefinition;
import synclab.exercises.internal.referee.StudentClass;
import synclab.exercises.internal.sequences.Luck;
import synclab.runner.Parts;

/** Declares the checks and the wrong answers of lab 1, and holds its direct cases. */
public final class SimulatorLab extends CodeLabDefinition {
    private static final int SIZE = 10;
    private static final int WALL = (SIZE - 1) * Position.CELL;
    /** The hash check catches any hash that multiplies by less than this before it adds the next field. */
    private static final int SMALL_MULTIPLIER = 64;

    public SimulatorLab() {
        super(1, "determinism", "Deterministic step and hash", Simulator.class, new SimulatorSequences());
        direct("moves", 1, "Players move, and walls and other players stop them", SimulatorLab::moves);
        direct("order", 2, "The order in which inputs arrive changes nothing", SimulatorLab::order);
        direct("coins", 1, "A coin scores, and reappears where the dice say", SimulatorLab::coins);
        direct("hash", 2, "Different states get different hashes", SimulatorLab::hash);
        inEngine("scramble", 1, "Three peers fight over coins, and stay in sync");
        inEngine("mismatch", 1, "A peer that moves too fast is found out at once");
        wrong("arrival-order", "order");
        wrong("own-random", "coins");
        wrong("xor-hash", "hash");
        wrong("field-left-out", "hash");
    }

    @Override
    public Parts parts(StudentClass student) {
        return SimulatorAdapter.parts(student);
    }

    private static void moves(StudentClass student, Luck luck) {
        Simulator simulator = create(student);
        int speed = luck.between(120, 400);
        Point corner = new Point(luck.between(1, 100), WALL - luck.between(1, 100));
        Point middle = luck.point(3000, 6000);
        for (Key key : List.of(Key.RIGHT, Key.DOWN, Key.LEFT, Key.UP, Key.STAY)) {
            simulator.step(
                    stateOf(List.of(middle, corner), List.of(), luck), presses(key, key), new Board(WALL, speed, true));
        }
        for (int gap : new int[] {Position.CELL, Position.CELL - 1}) {
            State near = stateOf(
                    List.of(middle, new Point(middle.x() + speed + gap, middle.y() + luck.between(0, 999))),
                    List.of(),
                    luck);
            simulator.step(near, presses(Key.RIGHT, Key.STAY), new Board(WALL, speed, true));
            simulator.step(near, presses(Key.RIGHT, Key.STAY), new Board(WALL, speed, false));
        }
    }

    /**
     * Two players move towards each other with room for only one move, so the order of their turns decides the result.
     */
    private static void order(StudentClass student, Luck luck) {
        Simulator simulator = create(student);
        int speed = luck.between(120, 400);
        Point left = luck.point(3000, 5000);
        State state = stateOf(List.of(left, new Point(left.x() + Position.CELL + speed, left.y())), List.of(), luck);
        Board board = new Board(WALL, speed, true);
        simulator.step(state, presses(Key.RIGHT, Key.LEFT), board);
        simulator.step(state, List.of(new Press(2, Key.LEFT), new Press(1, Key.RIGHT)), board);
    }

    private static void coins(StudentClass student, Luck luck) {
        Simulator simulator = create(student);
        Board board = new Board(WALL, luck.between(120, 400), true);
        Point first = luck.point(1000, 3000);
        Point second = luck.point(6000, 8000);
        for (int gap : new int[] {499, 500}) {
            Point coin = new Point(first.x() + board.speed() + gap, first.y());
            simulator.step(stateOf(List.of(first, second), List.of(coin), luck), presses(Key.RIGHT, Key.STAY), board);
        }
        simulator.step(
                stateOf(List.of(first, second), List.of(second, first, first), luck),
                presses(Key.STAY, Key.STAY),
                board);
    }

    private static void hash(StudentClass student, Luck luck) {
        HashReferee seen = new HashReferee();
        Simulator simulator = create(student, SIZE, seen);
        Point first = luck.point(1000, 4000);
        Point second = luck.point(5000, 8000);
        Point coin = ApiValues.point(Position.ofCell(luck.between(1, 4), luck.between(5, 8)));
        List<Integer> scores = List.of(luck.between(1, 4), luck.between(6, 9));
        long random = luck.next();
        State base = new State(List.of(first, second), scores, List.of(coin), random);
        simulator.hash(base);
        create(student, SIZE, seen).hash(base);
        for (List<Point> places : List.of(
                List.of(shifted(first, 1, 0), second, coin),
                List.of(first, shifted(second, 0, 1), coin),
                List.of(first, second, shifted(coin, Position.CELL, 0)),
                List.of(first, second, shifted(coin, 0, Position.CELL)),
                List.of(second, first, coin),
                List.of(first, second, new Point(coin.y(), coin.x())))) {
            simulator.hash(new State(places.subList(0, 2), scores, places.subList(2, 3), random));
        }
        simulator.hash(new State(base.players(), List.of(scores.get(0), scores.get(1) + 1), base.coins(), random));
        simulator.hash(new State(base.players(), List.of(scores.get(1), scores.get(0)), base.coins(), random));
        for (long bits : new long[] {1, 1L << 40, 1L << 32 | 1}) {
            simulator.hash(new State(base.players(), scores, base.coins(), random ^ bits));
        }
        for (int dy = 1; dy < SMALL_MULTIPLIER; dy++) {
            simulator.hash(new State(List.of(shifted(first, 0, dy), second), scores, base.coins(), random));
        }
        simulator.hash(base);
    }

    static Simulator create(StudentClass student, int size, HashReferee seen) {
        return student.make(
                Simulator.class,
                (answer, suspects) -> new SimulatorReferee(answer, suspects, seen),
                new SimulatorAdapter.WorldDice(size));
    }

    private static Simulator create(StudentClass student) {
        return create(student, SIZE, new HashReferee());
    }

    private static State stateOf(List<Point> players, List<Point> coins, Luck luck) {
        return new State(players, luck.several(players.size(), () -> luck.between(0, 5)), coins, luck.next());
    }

    private static List<Press> presses(Key first, Key second) {
        return List.of(new Press(1, first), new Press(2, second));
    }

    private static Point shifted(Point point, int dx, int dy) {
        return new Point(point.x() + dx, point.y() + dy);
    }
}
