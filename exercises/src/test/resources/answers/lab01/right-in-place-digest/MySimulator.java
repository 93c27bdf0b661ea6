package lab01;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import synclab.exercises.api.Key;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator;

/**
 * Right: plays the frame inside the lists that it is given, empties the list of presses as it goes, and hashes the
 * text of the state with SHA-256.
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
        while (!presses.isEmpty()) {
            Press press = Collections.min(presses, Comparator.comparingInt(Press::player));
            presses.remove(press);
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
        String text = new ArrayList<>(state.players()) + "/" + new ArrayList<>(state.scores()) + "/"
                + new ArrayList<>(state.coins()) + "/" + state.random();
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return new BigInteger(digest).longValue();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
