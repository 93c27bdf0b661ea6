package lab01;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;

/**
 * Right: it sorts and edits its arguments in place, returns the very state lists that it was given, and hashes the
 * state's text through a name-based UUID.
 */
public final class MySimulator implements Simulator {
    private final Dice dice;

    public MySimulator(Dice dice) {
        this.dice = dice;
    }

    @Override
    public State step(State state, List<Press> presses, Board board) {
        List<Point> players = state.players();
        List<Integer> scores = state.scores();
        List<Point> coins = state.coins();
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
        String text = new ArrayList<>(state.players()) + "|" + new ArrayList<>(state.scores()) + "|"
                + new ArrayList<>(state.coins()) + "|" + state.random();
        UUID digest = UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.US_ASCII));
        return digest.getMostSignificantBits() ^ digest.getLeastSignificantBits();
    }
}
