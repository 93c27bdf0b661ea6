package synclab.exercises.internal.labs.determinism;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;
import synclab.exercises.api.Simulator.Board;
import synclab.exercises.api.Simulator.Press;
import synclab.exercises.api.Simulator.State;
import synclab.exercises.internal.labkit.ApiValues;
import synclab.exercises.internal.labkit.HandoutRanges;
import synclab.exercises.internal.sequences.Luck;
import synclab.exercises.internal.sequences.Sequence;
import synclab.exercises.internal.sequences.SequenceGenerator;

/** Random calls for lab 1: crowded boards, on which players and coins sit just inside or outside each other's reach. */
final class SimulatorSequences implements SequenceGenerator {
    private static final int REACH = Position.CELL / 2;
    private static final int MOST_COINS = 1000;

    @Override
    public Sequence<?> random(Luck luck, int length) {
        if (luck.oneIn(4)) {
            return HashSequences.random(luck, length);
        }
        int size = luck.oneOf(2, 3, 4, 6, 10, 10, 40, 256);
        Sequence<Simulator> sequence = onBoard(size);
        // One step exercises many rules, so half as many calls are enough.
        for (int step = 0; step < length / 2; step++) {
            sequence.add(step(luck, size, luck.between(1, 4), luck.between(0, 3)));
        }
        return sequence;
    }

    @Override
    public List<Sequence<?>> extremes(Luck luck) {
        Sequence<Simulator> crowds = onBoard(256);
        for (int players : new int[] {5, 9, 10, 12, 17, 33, HandoutRanges.MOST_PLAYERS, HandoutRanges.MOST_PLAYERS}) {
            crowds.add(step(luck, 256, players, players));
        }
        crowds.add(step(luck, 256, 3, MOST_COINS));
        List<Sequence<?>> all = new ArrayList<>(HashSequences.extremes(luck));
        all.addAll(List.of(crowds, fourCells(luck)));
        return all;
    }

    /** On the smallest board, a coin that is taken often lands on another coin or under a player. */
    private static Sequence<Simulator> fourCells(Luck luck) {
        Sequence<Simulator> sequence = onBoard(2);
        Supplier<Point> cell = () -> ApiValues.point(Position.ofCell(luck.between(0, 1), luck.between(0, 1)));
        for (int step = 0; step < 120; step++) {
            State state = new State(luck.several(2, cell), List.of(0, 0), luck.several(5, cell), luck.next());
            List<Press> presses = luck.shuffled(List.of(new Press(1, luck.key()), new Press(2, luck.key())));
            Board board = new Board(Position.CELL, luck.oneOf(100, Position.CELL), luck.oneIn(2));
            sequence.add(simulator -> simulator.step(state, presses, board));
        }
        return sequence;
    }

    private static Sequence<Simulator> onBoard(int size) {
        return new Sequence<>(student -> SimulatorLab.create(student, size, new HashReferee()));
    }

    private static Consumer<Simulator> step(Luck luck, int size, int playerCount, int coinCount) {
        int speed = luck.oneIn(5) ? luck.anyOf(0, HandoutRanges.LARGEST_COORDINATE) : luck.between(1, 1200);
        Rules rules = new Rules(size, speed, !luck.oneIn(3), 0);
        List<Point> players = new ArrayList<>();
        List<Press> presses = new ArrayList<>();
        // Where the players so far start, and where their moves would end.
        List<Point> landmarks = new ArrayList<>();
        for (int player = 1; player <= playerCount; player++) {
            Key key = luck.key();
            Point place = landmarks.isEmpty() || luck.oneIn(4)
                    ? new Point(coordinate(luck, rules), coordinate(luck, rules))
                    : ahead(
                            near(luck, luck.oneOf(landmarks), Position.CELL, rules),
                            key,
                            -speed * luck.between(0, 1),
                            rules);
            players.add(place);
            presses.add(new Press(player, key));
            landmarks.addAll(List.of(place, ahead(place, key, speed, rules)));
        }
        // In a long list only the last coins are within reach, to catch a class that stops looking early.
        List<Point> coins = IntStream.range(0, coinCount)
                .mapToObj(coin -> coin < coinCount - HandoutRanges.MOST_PLAYERS
                        ? luck.point(0, rules.wall())
                        : near(luck, luck.oneOf(landmarks), REACH, rules))
                .toList();
        List<Integer> scores = luck.several(playerCount, () -> luck.anyOf(0, HandoutRanges.LARGEST_COUNT - MOST_COINS));
        State state = new State(players, scores, coins, luck.oneIn(8) ? luck.between(-1, 1) : luck.next());
        List<Press> arrived = luck.shuffled(presses);
        Board board = new Board(rules.wall(), speed, rules.collisions());
        return simulator -> simulator.step(state, arrived, board);
    }

    /** Often within about one move of a wall. */
    private static int coordinate(Luck luck, Rules rules) {
        int fromWall =
                luck.oneOf(0, 1, rules.speed() - 1, rules.speed(), rules.speed() + 1, luck.between(0, rules.speed()));
        int coordinate = luck.oneOf(
                fromWall, rules.wall() - fromWall, luck.between(0, rules.wall()), luck.between(0, rules.wall()));
        return Math.max(0, Math.min(coordinate, rules.wall()));
    }

    private static Point near(Luck luck, Point landmark, int reach, Rules rules) {
        return ApiValues.point(
                rules.insideWalls((long) landmark.x() + gap(luck, reach), (long) landmark.y() + gap(luck, reach)));
    }

    private static int gap(Luck luck, int reach) {
        return luck.sign() * luck.oneOf(0, reach - 1, reach, luck.between(0, reach), luck.between(0, 3 * reach / 2));
    }

    private static Point ahead(Point from, Key key, int distance, Rules rules) {
        return ApiValues.point(rules.ahead(ApiValues.position(from), ApiValues.input(key), distance));
    }
}
