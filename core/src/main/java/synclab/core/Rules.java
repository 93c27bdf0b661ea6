package synclab.core;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rules of the game. Clients, servers and peers all call these pure functions, so any disagreement between them
 * comes from what they were told, or from being given different rules on purpose.
 *
 * @param size the side of the square grid, in cells
 * @param speed how far one move goes, in thousandths of a cell
 * @param collisions whether players block each other
 * @param movingUnits how many of the units wander; the rest stand
 */
public record Rules(int size, int speed, boolean collisions, int movingUnits) {
    /** A player takes a coin from less than this far away, and a shot hits up to this far from its row. */
    private static final int REACH = Position.CELL / 2;

    private static final int STEPS_PER_LEG = 16;
    private static final List<Input> HEADINGS = List.of(Input.UP, Input.DOWN, Input.LEFT, Input.RIGHT);

    /** The world before any input: the players where they start, and coins and units placed by the seed. */
    public World newWorld(List<Position> starts, int coinCount, int unitCount, long seed) {
        List<Position> cells = new ArrayList<>();
        World world =
                new World(starts.stream().map(Player.ABSENT::at).toList(), List.of(), List.of(), 0, Hash.of(seed));
        for (int i = 0; i < coinCount + unitCount; i++) {
            world = world.afterDraw();
            cells.add(cellChosenBy(world.random()));
        }
        return new World(
                world.players(),
                cells.subList(0, coinCount),
                cells.subList(coinCount, cells.size()),
                0,
                world.random());
    }

    /** One frame. Players move in order of their number, never in the order their inputs arrived. */
    public World step(World world, List<Input> inputs) {
        World next = world;
        for (int player = 1; player <= inputs.size(); player++) {
            next = move(next, player, inputs.get(player - 1));
        }
        return moveUnits(next);
    }

    /** One input of one player. */
    public World move(World world, int player, Input input) {
        if (!world.has(player) || input == Input.LEAVE) {
            return world.has(player) ? world.withPlayer(player, Player.ABSENT) : world;
        }
        Position from = world.position(player);
        Position to = ahead(from, input, speed);
        boolean stays = to.equals(from) || (collisions && isBlocked(world, player, to));
        World moved = takeCoins(stays ? world : world.withPosition(player, to), player);
        boolean hits = input == Input.FIRE && target(moved, player).isPresent();
        return hits ? moved.withPlayer(player, moved.player(player).plusHit()) : moved;
    }

    /**
     * The player whom a shot would hit. A shot runs along the shooter's row, both ways, and stops at the nearest
     * player.
     */
    public static OptionalInt target(World world, int shooter) {
        Position from = world.position(shooter);
        OptionalInt nearest = OptionalInt.empty();
        int shortest = Integer.MAX_VALUE;
        for (int other = 1; other <= world.playerCount(); other++) {
            Position at = world.position(other);
            int distance = Math.abs(at.x() - from.x());
            if (other != shooter && world.has(other) && Math.abs(at.y() - from.y()) <= REACH && distance < shortest) {
                nearest = OptionalInt.of(other);
                shortest = distance;
            }
        }
        return nearest;
    }

    /** Moves each wandering unit one step. */
    public World moveUnits(World world) {
        if (movingUnits == 0) {
            return world;
        }
        Position[] units = world.units().toArray(new Position[0]);
        for (int unit = 0; unit < movingUnits; unit++) {
            // Adding the unit's number staggers the turns.
            long luck = Hash.add(Hash.add(0, unit), (world.unitSteps() + unit) / STEPS_PER_LEG);
            units[unit] = ahead(units[unit], HEADINGS.get(Hash.pick(luck, HEADINGS.size())), speed);
        }
        return new World(world.players(), world.coins(), List.of(units), world.unitSteps() + 1, world.random());
    }

    /** These rules at another speed, rounded down. */
    public Rules atSpeedPercent(int percent) {
        return new Rules(size, speed * percent / 100, collisions, movingUnits);
    }

    /** The position {@code distance} away in the input's direction, stopping at the wall. */
    public Position ahead(Position from, Input input, int distance) {
        return insideWalls(from.x() + (long) input.dx * distance, from.y() + (long) input.dy * distance);
    }

    /** The highest coordinate on either axis. */
    public int wall() {
        return (size - 1) * Position.CELL;
    }

    public Position insideWalls(long x, long y) {
        int wall = wall();
        return new Position((int) Math.max(0, Math.min(x, wall)), (int) Math.max(0, Math.min(y, wall)));
    }

    /** Turns a random number into a cell. */
    public Position cellChosenBy(long random) {
        int cell = Hash.pick(random, size * size);
        return Position.ofCell(cell % size, cell / size);
    }

    private static boolean isBlocked(World world, int player, Position to) {
        for (int other = 1; other <= world.playerCount(); other++) {
            if (other != player && world.has(other) && world.position(other).distanceTo(to) < Position.CELL) {
                return true;
            }
        }
        return false;
    }

    private World takeCoins(World world, int player) {
        World next = world;
        for (int coin = 0; coin < world.coins().size(); coin++) {
            if (world.coins().get(coin).distanceTo(world.position(player)) < REACH) {
                next = next.afterDraw();
                next = next.withCoin(coin, cellChosenBy(next.random()))
                        .withPlayer(player, next.player(player).plusPoint());
            }
        }
        return next;
    }
}
