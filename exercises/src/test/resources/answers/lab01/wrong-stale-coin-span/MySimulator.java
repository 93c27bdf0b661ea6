package lab01;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;

/**
 * Wrong: skips the coin search for a player outside the span of columns that held coins when the frame began, so
 * it misses a coin that an earlier turn moved out there (rule 3).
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
        int left = coins.stream().mapToInt(Point::x).min().orElse(0);
        int right = coins.stream().mapToInt(Point::x).max().orElse(0);
        for (Press press : presses) {
            int me = press.player() - 1;
            Point to = moved(players.get(me), press.key(), board);
            boolean blocked = false;
            for (int other = 0; other < players.size(); other++) {
                blocked |= board.collisions() && other != me && distance(to, players.get(other)) < 1000;
            }
            if (!blocked) {
                players.set(me, to);
            }
            Point at = players.get(me);
            if (at.x() <= left - 500 || at.x() >= right + 500) {
                continue;
            }
            for (int c = 0; c < coins.size(); c++) {
                if (distance(at, coins.get(c)) < 500) {
                    scores.set(me, scores.get(me) + 1);
                    random = dice.roll(random);
                    coins.set(c, dice.cell(random));
                }
            }
        }
        return new State(players, scores, coins, random);
    }

    private static Point moved(Point p, Key key, Board board) {
        return switch (key) {
            case UP -> new Point(p.x(), Math.max(0, p.y() - board.speed()));
            case DOWN -> new Point(p.x(), Math.min(board.wall(), p.y() + board.speed()));
            case LEFT -> new Point(Math.max(0, p.x() - board.speed()), p.y());
            case RIGHT -> new Point(Math.min(board.wall(), p.x() + board.speed()), p.y());
            default -> p;
        };
    }

    private static int distance(Point a, Point b) {
        return Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    @Override
    public long hash(State state) {
        long h = mix(state.random());
        for (int i = 0; i < state.players().size(); i++) {
            Point p = state.players().get(i);
            h = mix(mix(mix(h + p.x()) + p.y()) + state.scores().get(i));
        }
        for (Point coin : state.coins()) {
            h = mix(mix(h + coin.x()) + coin.y());
        }
        return h;
    }

    private static long mix(long z) {
        z += 0x9e3779b97f4a7c15L;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
