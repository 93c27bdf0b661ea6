package synclab.stage.internal.things;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import synclab.stage.internal.picture.Spot;

/**
 * What one screen shows of a game.
 *
 * @param pieces from the back to the front
 * @param scores in order of player; empty if the game has nothing to score
 */
public record Board(Playfield field, List<Piece> pieces, List<Score> scores) {
    public record Score(int player, int points) {}

    /** One piece that two boards have in different places. */
    public record Difference(Piece here, Piece there) {
        public double cells() {
            return here.at().gapTo(there.at());
        }
    }

    public Optional<Piece> player(int number) {
        return pieces.stream()
                .filter(piece -> piece.isPlayer() && piece.number() == number)
                .findFirst();
    }

    public Optional<Spot> placeOf(int player) {
        return player(player).map(Piece::at);
    }

    /** This board's version of a piece of another board. */
    public Optional<Piece> find(Piece other) {
        return pieces.stream()
                .filter(piece -> piece.identity().equals(other.identity()))
                .findFirst();
    }

    /** The player with more points than any other. */
    public Optional<Score> leader() {
        int best = scores.stream().mapToInt(Score::points).max().orElse(0);
        List<Score> top =
                scores.stream().filter(score -> score.points() == best).toList();
        return top.size() == 1 ? Optional.of(top.get(0)) : Optional.empty();
    }

    public Board withPlayerAt(int player, Spot place) {
        return withMoved(piece -> piece.isPlayer() && piece.number() == player, place);
    }

    public Board withMoved(Predicate<Piece> which, Spot place) {
        return withPieces(pieces.stream()
                .map(piece -> which.test(piece) ? piece.movedTo(place) : piece)
                .toList());
    }

    public Board withPieces(List<Piece> others) {
        return new Board(field, others, scores);
    }

    public Board withoutScores() {
        return new Board(field, pieces, List.of());
    }

    /** This board with its moving pieces only a share of the way from where an earlier board had them. */
    public Board glidingFrom(Board earlier, double share) {
        Map<Piece.Identity, Piece> before = earlier.byIdentity();
        List<Piece> blended = new ArrayList<>();
        for (Piece piece : pieces) {
            Piece old = before.getOrDefault(piece.identity(), piece);
            blended.add(old.glidesTo(piece) ? piece.movedTo(old.at().toward(piece.at(), share)) : piece);
        }
        return withPieces(blended);
    }

    /** The pieces that both boards have, but in different places. */
    public List<Difference> differencesFrom(Board other) {
        Map<Piece.Identity, Piece> theirs = other.byIdentity();
        return pieces.stream()
                .map(piece -> new Difference(piece, theirs.getOrDefault(piece.identity(), piece)))
                .filter(difference -> difference.cells() > 0)
                .toList();
    }

    /**
     * What the eye sees jump when a repair replaces this board with another. In the grid game that is every player who
     * moved. In any other, one wrong key may move many things, so it is the one that moved furthest.
     */
    public List<Difference> jumpsTo(Board repaired) {
        if (field.isGrid()) {
            return playersOnly().differencesFrom(repaired.playersOnly());
        }
        return differencesFrom(repaired).stream()
                .filter(jump -> jump.here().role() != Piece.Role.EFFECT)
                .max(Comparator.comparingDouble(Difference::cells))
                .stream()
                .toList();
    }

    /** The largest of these differences, in cells, among the wanted pieces. */
    public static double widestOf(List<Difference> differences, Predicate<Piece> wanted) {
        return differences.stream()
                .filter(difference -> wanted.test(difference.here()))
                .mapToDouble(Difference::cells)
                .max()
                .orElse(0);
    }

    private Board playersOnly() {
        return withPieces(pieces.stream().filter(Piece::isPlayer).toList());
    }

    private Map<Piece.Identity, Piece> byIdentity() {
        Map<Piece.Identity, Piece> found = new HashMap<>();
        pieces.forEach(piece -> found.put(piece.identity(), piece));
        return found;
    }
}
