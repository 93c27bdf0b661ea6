package synclab.stage.internal.things;

import java.util.ArrayList;
import java.util.List;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.World;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.stage.internal.picture.Spot;

/** Turns the grid game's worlds and inputs into what the stage draws. */
public final class GridThings {
    private GridThings() {}

    public static Board boardOf(World world, Scenario scenario) {
        List<Thing> things = new ArrayList<>();
        addAll(things, Thing.Kind.EXTRA, world.units());
        addAll(things, Thing.Kind.PICKUP, world.coins());
        List<Board.Score> scores = new ArrayList<>();
        for (int player = 1; player <= world.playerCount(); player++) {
            if (world.has(player)) {
                things.add(new Thing(Thing.Kind.PLAYER, player, spotOf(world.position(player))));
                scores.add(new Board.Score(player, world.player(player).score()));
            }
        }
        return new Board(scenario.get(Settings.SIZE), things, scenario.get(Settings.COINS) > 0 ? scores : List.of());
    }

    public static Spot spotOf(Position position) {
        return new Spot(cellsOf(position.x()), cellsOf(position.y()));
    }

    public static double cellsOf(int thousandths) {
        return thousandths / (double) Position.CELL;
    }

    public static KeyCap keyOf(Input input) {
        return switch (input) {
            case STAY -> KeyCap.NONE;
            case UP -> new KeyCap(0, -1, "");
            case DOWN -> new KeyCap(0, 1, "");
            case LEFT -> new KeyCap(-1, 0, "");
            case RIGHT -> new KeyCap(1, 0, "");
            case FIRE, LEAVE -> new KeyCap(0, 0, String.valueOf(input.letter()));
        };
    }

    private static void addAll(List<Thing> things, Thing.Kind kind, List<Position> positions) {
        for (int index = 0; index < positions.size(); index++) {
            things.add(new Thing(kind, index + 1, spotOf(positions.get(index))));
        }
    }
}
