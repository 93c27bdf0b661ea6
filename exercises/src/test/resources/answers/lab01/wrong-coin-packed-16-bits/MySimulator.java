package lab01;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;

/**
 * Wrong: the hash keeps only the low 16 bits of each coin coordinate, so a coin at x = 1000 and one at x = 66536
 * hash alike (rule 5).
 */
public final class MySimulator implements Simulator {
    private final Dice dice;

    public MySimulator(Dice dice) {
        this.dice = dice;
    }

    @Override
    public State step(State state, List<Press> presses, Board board) {
        List<Point> players = new ArrayList<>(state.players());
        List<Integer> scores = new ArrayList<>(state.scores());
        List<Point> coins = new ArrayList<>(state.coins());
        long random = state.random();
        presses.sort(Comparator.comparingInt(Press::player));
        for (Press press : presses) {
            int p = press.player() - 1;
            Point from = players.get(p);
            Point to = move(from, press.key(), board);
            boolean blocked = false;
            for (int other = 0; other < players.size(); other++) {
                if (other != p && distance(to, players.get(other)) < 1000) {
                    blocked = true;
                }
            }
            if (!board.collisions() || !blocked) {
                players.set(p, to);
            }
            for (int c = 0; c < coins.size(); c++) {
                if (distance(players.get(p), coins.get(c)) < 500) {
                    scores.set(p, scores.get(p) + 1);
                    random = dice.roll(random);
                    coins.set(c, dice.cell(random));
                }
            }
        }
        return new State(players, scores, coins, random);
    }

    private static Point move(Point from, Key key, Board board) {
        return switch (key) {
            case UP -> new Point(from.x(), Math.max(0, from.y() - board.speed()));
            case DOWN -> new Point(from.x(), Math.min(board.wall(), from.y() + board.speed()));
            case LEFT -> new Point(Math.max(0, from.x() - board.speed()), from.y());
            case RIGHT -> new Point(Math.min(board.wall(), from.x() + board.speed()), from.y());
            default -> from;
        };
    }

    private static int distance(Point a, Point b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    @Override
    public long hash(State state) {
        long hash = mix(17, state.random());
        for (Point player : state.players()) {
            hash = mix(mix(hash, player.x()), player.y());
        }
        for (int score : state.scores()) {
            hash = mix(hash, score);
        }
        for (Point coin : state.coins()) {
            hash = mix(hash, ((coin.x() & 0xFFFFL) << 16) | (coin.y() & 0xFFFFL));
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        long z = hash * 0x9E3779B97F4A7C15L + value;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
