package synclab.core.internal.hockey;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/**
 * One moment of a game of {@link Hockey}. Its lists of paddles and scores have player 1's first.
 *
 * @param seed decides the serves. It never changes, so it is no thing and is never sent.
 * @param goals those of the last second
 */
record Rally(long seed, List<Paddle> paddles, List<Integer> scores, Puck puck, List<Goal> goals) {
    /**
     * A score is a thing of its own. As a field of the paddle it would make each goal a wrong prediction of that paddle,
     * and so a correction that moves nothing.
     */
    static final Kind SCORE = Kind.named("tally", "player", "score").placeless().ownedBy("player");

    private static final int SCORE_IDS_AFTER = 10;

    Rally {
        paddles = List.copyOf(paddles);
        scores = List.copyOf(scores);
        goals = List.copyOf(goals);
    }

    Paddle paddle(int player) {
        return paddles.get(player - 1);
    }

    int score(int player) {
        return scores.get(player - 1);
    }

    Rally with(Paddle paddle) {
        return new Rally(seed, replaced(paddles, paddle.player(), paddle), scores, puck, goals);
    }

    Rally with(Puck newPuck) {
        return new Rally(seed, paddles, scores, newPuck, goals);
    }

    Rally withScore(int player, int score) {
        return new Rally(seed, paddles, replaced(scores, player, score), puck, goals);
    }

    /** The goals are kept in order of id, which is the order that they come back in from a snapshot. */
    Rally with(Goal goal) {
        List<Goal> more = Stream.concat(goals.stream(), Stream.of(goal))
                .sorted(Comparator.comparingInt(Goal::number).thenComparingInt(Goal::scorer))
                .toList();
        return new Rally(seed, paddles, scores, puck, more);
    }

    Rally withOlderGoals() {
        List<Goal> older = goals.stream()
                .map(Goal::older)
                .filter(goal -> goal.ticksLeft() > 0)
                .toList();
        return new Rally(seed, paddles, scores, puck, older);
    }

    List<Thing> toThings() {
        List<Thing> things = new ArrayList<>();
        for (int player = 1; player <= paddles.size(); player++) {
            things.add(paddle(player).toThing());
            things.add(SCORE.at(SCORE_IDS_AFTER + player, 0, 0, player, score(player)));
        }
        things.add(puck.toThing());
        goals.forEach(goal -> things.add(goal.toThing()));
        return things;
    }

    /** This moment with one of the things of {@link #toThings} put in. */
    Rally with(Thing thing) {
        if (thing.is(Paddle.KIND)) {
            return with(Paddle.of(thing));
        } else if (thing.is(SCORE)) {
            return withScore(thing.get("player"), thing.get("score"));
        }
        return thing.is(Puck.KIND) ? with(Puck.of(thing)) : with(Goal.of(thing));
    }

    private static <T> List<T> replaced(List<T> both, int player, T value) {
        return player == 1 ? List.of(value, both.get(1)) : List.of(both.get(0), value);
    }
}
