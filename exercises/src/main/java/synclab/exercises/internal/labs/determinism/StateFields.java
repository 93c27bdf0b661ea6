package synclab.exercises.internal.labs.determinism;

import java.util.ArrayList;
import java.util.List;
import synclab.exercises.api.Point;
import synclab.exercises.api.Simulator.State;

/** A state of lab 1 as a row of numbers: each player's x, y and score, then each coin's x and y, then {@code random}. */
final class StateFields {
    private static final List<String> PARTS = List.of("x", "y", "score");

    private StateFields() {}

    static long[] of(State state) {
        int players = state.players().size();
        long[] fields = new long[3 * players + 2 * state.coins().size() + 1];
        int next = 0;
        for (int player = 0; player < players; player++) {
            fields[next++] = state.players().get(player).x();
            fields[next++] = state.players().get(player).y();
            fields[next++] = state.scores().get(player);
        }
        for (Point coin : state.coins()) {
            fields[next++] = coin.x();
            fields[next++] = coin.y();
        }
        fields[next] = state.random();
        return fields;
    }

    static State toState(long[] fields, int players) {
        List<Point> places = new ArrayList<>();
        List<Integer> scores = new ArrayList<>();
        List<Point> coins = new ArrayList<>();
        for (int field = 0; field < 3 * players; field += 3) {
            places.add(new Point((int) fields[field], (int) fields[field + 1]));
            scores.add((int) fields[field + 2]);
        }
        for (int field = 3 * players; field < fields.length - 1; field += 2) {
            coins.add(new Point((int) fields[field], (int) fields[field + 1]));
        }
        return new State(places, scores, coins, fields[fields.length - 1]);
    }

    static String nameOf(int field, State state) {
        int ofCoins = field - 3 * state.players().size();
        if (ofCoins < 0) {
            return "player " + (field / 3 + 1) + "'s " + PARTS.get(field % 3);
        }
        return ofCoins < 2 * state.coins().size()
                ? "coin " + (ofCoins / 2 + 1) + "'s " + PARTS.get(ofCoins % 2)
                : "random";
    }
}
