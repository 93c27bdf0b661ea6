package synclab.stage.internal.things;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import synclab.stage.internal.picture.Spot;

/**
 * What one screen shows of a game.
 *
 * @param size the side of the square world, in cells. The centre of its first cell is at 0, 0.
 * @param things from the back to the front
 * @param scores in order of player; empty if the game has nothing to score
 */
public record Board(int size, List<Thing> things, List<Score> scores) {
    /** A thing that moves further than this in one frame has jumped, and is not drawn in between. */
    private static final double LONGEST_GLIDE = 1.5;

    public record Score(int player, int points) {}

    /** One thing that two boards have in different places. */
    public record Difference(Thing here, Thing there) {
        public double cells() {
            return here.at().gapTo(there.at());
        }
    }

    public Optional<Spot> placeOf(int player) {
        return things.stream()
                .filter(thing -> thing.kind() == Thing.Kind.PLAYER && thing.number() == player)
                .map(Thing::at)
                .findFirst();
    }

    /** The player with more points than any other. */
    public Optional<Score> leader() {
        int best = scores.stream().mapToInt(Score::points).max().orElse(0);
        List<Score> top =
                scores.stream().filter(score -> score.points() == best).toList();
        return top.size() == 1 ? Optional.of(top.get(0)) : Optional.empty();
    }

    /** This board with its moving things only a share of the way from where an earlier board had them. */
    public Board glidingFrom(Board earlier, double share) {
        Map<Thing.Identity, Thing> before = earlier.byIdentity();
        List<Thing> blended = new ArrayList<>();
        for (Thing thing : things) {
            Thing old = before.getOrDefault(thing.identity(), thing);
            boolean glides = thing.kind() != Thing.Kind.PICKUP && old.at().gapTo(thing.at()) <= LONGEST_GLIDE;
            blended.add(
                    glides ? new Thing(thing.kind(), thing.number(), old.at().toward(thing.at(), share)) : thing);
        }
        return new Board(size, blended, scores);
    }

    /** The things that both boards have, but in different places. */
    public List<Difference> differencesFrom(Board other) {
        Map<Thing.Identity, Thing> theirs = other.byIdentity();
        return things.stream()
                .map(thing -> new Difference(thing, theirs.getOrDefault(thing.identity(), thing)))
                .filter(difference -> difference.cells() > 0)
                .toList();
    }

    /** The largest of these differences, in cells, among things of the wanted kinds. */
    public static double widestOf(List<Difference> differences, Predicate<Thing.Kind> wanted) {
        return differences.stream()
                .filter(difference -> wanted.test(difference.here().kind()))
                .mapToDouble(Difference::cells)
                .max()
                .orElse(0);
    }

    private Map<Thing.Identity, Thing> byIdentity() {
        Map<Thing.Identity, Thing> found = new HashMap<>();
        things.forEach(thing -> found.put(thing.identity(), thing));
        return found;
    }
}
