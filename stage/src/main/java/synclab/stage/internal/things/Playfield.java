package synclab.stage.internal.things;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.runner.internal.games.Games;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Area;
import synclab.stage.internal.picture.Spot;

/**
 * What stays the same in every picture of a scenario's game. It turns that game's worlds into boards.
 *
 * @param bounds what is drawn, in cells. The centre of the grid game's first cell is at 0, 0, and any other game has its
 *     corner there.
 * @param players how many take part, and so have the things with the lowest ids
 * @param hasScores whether there is anything to score
 */
public record Playfield(
        Area bounds, boolean isGrid, List<Kind> kinds, List<Thing> scenery, int players, boolean hasScores) {
    /** This runs the game's own code, so keep the result. */
    public static Playfield of(Scenario scenario) {
        int players = Games.playersOf(scenario);
        if (Games.isGrid(scenario)) {
            int size = scenario.get(Settings.SIZE);
            return new Playfield(
                    new Area(-0.5, -0.5, size, size),
                    true,
                    List.of(),
                    List.of(),
                    players,
                    scenario.get(Settings.COINS) > 0);
        }
        Playable<?> game = Games.configured(scenario.settings(), 100);
        Area bounds = new Area(0, 0, Math.max(1, game.width()), Math.max(1, game.height()));
        if (!Games.choiceOf(scenario).isBuiltIn() && game.scenery().isEmpty()) {
            // With no walls, a user's game may put a thing's centre on the very edge, which would cut it in half.
            bounds = bounds.inset(-0.5);
        }
        boolean hasScores = game.kinds().stream().anyMatch(kind -> kind.fields().contains("score"));
        return new Playfield(bounds, false, List.copyOf(game.kinds()), List.copyOf(game.scenery()), players, hasScores);
    }

    public static Spot spotOf(Position position) {
        return new Spot(cellsOf(position.x()), cellsOf(position.y()));
    }

    public static Position positionOf(Spot place) {
        return new Position((int) Math.round(place.x() * Position.CELL), (int) Math.round(place.y() * Position.CELL));
    }

    public static double cellsOf(int thousandths) {
        return thousandths / (double) Position.CELL;
    }

    /** How many times as wide as it is high. */
    public double aspect() {
        return bounds.width() / bounds.height();
    }

    public Board boardOf(World world) {
        List<Piece> pieces =
                world.game().map(game -> piecesOf(world, game.things())).orElseGet(() -> gridPiecesOf(world));
        List<Board.Score> scores = new ArrayList<>();
        for (int number = 1; number <= world.playerCount(); number++) {
            Player player = world.player(number);
            if (hasScores && player.present()) {
                scores.add(new Board.Score(number, player.score()));
            }
        }
        return new Board(this, pieces, scores);
    }

    private List<Piece> piecesOf(World world, List<Thing> things) {
        return things.stream()
                .filter(thing -> thing.kind().shape() != Kind.Shape.NONE)
                .map(thing -> Piece.of(roleOf(thing, world), thing))
                .sorted(Comparator.comparing(Piece::role))
                .toList();
    }

    private Piece.Role roleOf(Thing thing, World world) {
        if (thing.id() <= players) {
            return world.has(thing.id()) ? Piece.Role.PLAYER : Piece.Role.ABSENT_PLAYER;
        }
        return thing.kind().isEffect() ? Piece.Role.EFFECT : Piece.Role.EXTRA;
    }

    private static List<Piece> gridPiecesOf(World world) {
        List<Piece> pieces = new ArrayList<>();
        addAll(pieces, Piece.Role.EXTRA, world.units());
        addAll(pieces, Piece.Role.PICKUP, world.coins());
        for (int player = 1; player <= world.playerCount(); player++) {
            if (world.has(player)) {
                pieces.add(new Piece(Piece.Role.PLAYER, player, spotOf(world.position(player))));
            }
        }
        return pieces;
    }

    private static void addAll(List<Piece> pieces, Piece.Role role, List<Position> positions) {
        for (int index = 0; index < positions.size(); index++) {
            pieces.add(new Piece(role, index + 1, spotOf(positions.get(index))));
        }
    }
}
