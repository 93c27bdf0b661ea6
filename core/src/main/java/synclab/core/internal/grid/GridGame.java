package synclab.core.internal.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.wire.Entity;

/** The grid game, under the contract that every game has. {@link Rules} does the work. */
public record GridGame(Rules rules) implements EngineGame {
    private static final Kind PLAYER = Kind.named("player", "score", "hits");
    private static final Kind COIN = Kind.named("coin").disc(200);
    private static final Kind UNIT = Kind.named("unit").disc(100);
    private static final Kind GENERATOR =
            Kind.named("world", "unit_steps", "random_low", "random_high").secret();

    /** The game under rules that change over time. */
    public static Schedule<EngineGame> under(Schedule<Rules> rules) {
        return Schedule.computed(micros -> new GridGame(rules.at(micros)));
    }

    @Override
    public List<Kind> kinds() {
        return List.of(PLAYER, COIN, UNIT, GENERATOR);
    }

    /** The players in the first cells, with a coin for each. A scenario places players, coins and units itself. */
    @Override
    public World start(int players, long seed) {
        List<Position> starts = IntStream.range(0, players)
                .mapToObj(cell -> Position.ofCell(cell % rules.size(), cell / rules.size()))
                .toList();
        return rules.newWorld(starts, players, rules.movingUnits(), seed);
    }

    /** A shooter stands still. What its shot hits is for {@link #target} and {@link #hit} to say. */
    @Override
    public World act(World world, int player, int input) {
        Input key = GridInputs.nearest(input);
        return rules.move(world, player, key == Input.FIRE ? Input.STAY : key);
    }

    @Override
    public World advance(World world) {
        return rules.moveUnits(world);
    }

    @Override
    public List<Thing> things(World world) {
        List<Thing> things = new ArrayList<>();
        for (Entity entity : entities(world)) {
            things.add(
                    entity.id() < GridEntities.FIRST_COIN
                            ? PLAYER.at(entity.id(), entity.x(), entity.y(), entity.score(), entity.hits())
                            : (GridEntities.isCoin(entity) ? COIN : UNIT).at(entity.id(), entity.x(), entity.y()));
        }
        long random = world.random();
        things.add(GENERATOR.at(Thing.LARGEST, 0, 0, world.unitSteps(), (int) random, (int) (random >>> Integer.SIZE)));
        return things;
    }

    @Override
    public World assemble(List<Thing> things, World start) {
        List<Player> players = new ArrayList<>(Collections.nCopies(start.playerCount(), Player.ABSENT));
        List<Position> coins = new ArrayList<>();
        List<Position> units = new ArrayList<>();
        int unitSteps = start.unitSteps();
        long random = start.random();
        for (Thing thing : things) {
            Position place = new Position(thing.x(), thing.y());
            if (thing.is(PLAYER)) {
                // The things may have come in a packet, and name a seat that this game does not have.
                if (thing.id() <= players.size()) {
                    players.set(thing.id() - 1, new Player(place, thing.get("score"), thing.get("hits"), true));
                }
            } else if (thing.is(GENERATOR)) {
                unitSteps = thing.get("unit_steps");
                random = ((long) thing.get("random_high") << Integer.SIZE)
                        | Integer.toUnsignedLong(thing.get("random_low"));
            } else {
                (thing.is(COIN) ? coins : units).add(place);
            }
        }
        return new World(players, coins, units, unitSteps, random);
    }

    @Override
    public int width() {
        return rules.size();
    }

    @Override
    public int height() {
        return rules.size();
    }

    @Override
    public World leave(World world, int player) {
        return world.withPlayer(player, Player.ABSENT);
    }

    @Override
    public boolean copesWithMissingThings() {
        return true;
    }

    @Override
    public boolean hasAimedShots() {
        return true;
    }

    @Override
    public boolean fires(World world, int player, int input) {
        return GridInputs.nearest(input) == Input.FIRE && world.has(player);
    }

    @Override
    public OptionalInt target(World seen, int shooter, int input) {
        return Rules.target(seen, shooter);
    }

    @Override
    public World hit(World world, int shooter, int target) {
        return world.withPlayer(shooter, world.player(shooter).plusHit());
    }

    /** It is read from the shooter's count of hits, so it also holds when a faulty game ran the frame. */
    @Override
    public Optional<Shot> shotIn(World before, List<Integer> inputs, World after, int player, int inputNumber) {
        boolean hit = after.player(player).hits() > before.player(player).hits();
        return fires(before, player, inputs.get(player - 1))
                ? Optional.of(new Shot(player, inputNumber, hit, after, after))
                : Optional.empty();
    }

    @Override
    public World admit(World world, int player, World start) {
        Position wanted = start.position(player);
        return world.withPosition(
                player, Spawning.freePlace(rules, world, wanted).orElse(wanted));
    }

    @Override
    public boolean hasRoomFor(World world, int player, World start) {
        return Spawning.freePlace(rules, world, start.position(player)).isPresent();
    }

    @Override
    public boolean movesLatecomers() {
        return rules.collisions();
    }

    @Override
    public List<Entity> entities(World world) {
        return GridEntities.of(world);
    }

    @Override
    public World worldOf(List<Entity> entities, World start) {
        return GridEntities.toWorld(entities, start);
    }

    @Override
    public boolean isId(int id, World start) {
        return GridEntities.exists(id, start);
    }

    @Override
    public boolean isWellFormed(Entity entity) {
        return entity.kind() == 0 && entity.fields().isEmpty();
    }

    @Override
    public boolean hasPlace(Entity entity) {
        return true;
    }

    /** A coin that is taken appears somewhere else. */
    @Override
    public boolean glides(Entity earlier, Entity later) {
        return !GridEntities.isCoin(earlier);
    }

    @Override
    public Position nearestPlace(long x, long y) {
        return rules.insideWalls(x, y);
    }

    /** Only the place is predicted. A client cannot know who reaches a coin first. */
    @Override
    public Player withPrediction(Player confirmed, Player predicted) {
        boolean sameCounts = predicted.score() == confirmed.score() && predicted.hits() == confirmed.hits();
        return sameCounts && predicted.present() ? predicted : confirmed.at(predicted.position());
    }
}
