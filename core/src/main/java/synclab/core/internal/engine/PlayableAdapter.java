package synclab.core.internal.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import synclab.core.Player;
import synclab.core.Position;
import synclab.core.Shot;
import synclab.core.World;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;
import synclab.core.internal.inputs.GridInputs;
import synclab.core.wire.Entity;

/** Lets the engines run any {@link Playable}, by keeping each of its states in a {@link World}. */
public final class PlayableAdapter<S> implements EngineGame {
    /** Says who is absent, a bit for each player. It travels with the game's things, but only while someone is. */
    private static final Kind ABSENCES =
            Kind.named("absent_players", "low_bits", "high_bits").placeless();

    private static final int ABSENCES_ID = Thing.LARGEST + 1;

    private final GuardedGame<S> guarded;
    private final int spectators;
    private final ThingPacker packer;

    /** The spectators' seats come after the players'. */
    public PlayableAdapter(Playable<S> game, int spectators) {
        this.guarded = new GuardedGame<>(game);
        this.spectators = spectators;
        this.packer = new ThingPacker(
                Stream.concat(guarded.kinds().stream(), Stream.of(ABSENCES)).toList());
    }

    @Override
    public List<Kind> kinds() {
        return packer.kinds();
    }

    @Override
    public World start(int players, long seed) {
        S start = guarded.call("start", game -> game.start(players, seed));
        World world = new AdaptedState<>(
                        new AdaptedState.Origin<>(guarded, start, players, players + spectators), start, 0)
                .toWorld();
        for (int player = 1; player <= players; player++) {
            requirePlayer(world, player, "start");
        }
        return world;
    }

    @Override
    public World act(World world, int player, int input) {
        if (!world.has(player)) {
            return world;
        }
        return input == GridInputs.LEAVE
                ? leave(world, player)
                : after(world, "act", game -> game.act(stateOf(world), player, input));
    }

    @Override
    public World advance(World world) {
        return after(world, "advance", game -> game.advance(stateOf(world)));
    }

    @Override
    public List<Thing> things(World world) {
        AdaptedState<S> adapted = adapted(world);
        long absent = adapted.absent();
        if (absent == 0) {
            return adapted.things();
        }
        Thing absences = ABSENCES.at(ABSENCES_ID, 0, 0, (int) absent, (int) (absent >>> Integer.SIZE));
        return Stream.concat(adapted.things().stream(), Stream.of(absences)).toList();
    }

    @Override
    public World assemble(List<Thing> things, World start) {
        List<Thing> own = new ArrayList<>(things.size());
        long absent = 0;
        for (Thing thing : things) {
            if (thing.is(ABSENCES)) {
                absent =
                        ((long) thing.get("high_bits") << Integer.SIZE) | Integer.toUnsignedLong(thing.get("low_bits"));
            } else {
                own.add(thing);
            }
        }
        return adapted(start).assembled(own, absent).toWorld();
    }

    @Override
    public int width() {
        return guarded.call("width", Playable::width);
    }

    @Override
    public int height() {
        return guarded.call("height", Playable::height);
    }

    @Override
    public int minPlayers() {
        return guarded.call("minPlayers", Playable::minPlayers);
    }

    @Override
    public int maxPlayers() {
        return guarded.call("maxPlayers", Playable::maxPlayers);
    }

    @Override
    public List<Thing> scenery() {
        return guarded.call("scenery", game -> List.copyOf(game.scenery()));
    }

    @Override
    public World leave(World world, int player) {
        return world.withPlayer(player, Player.ABSENT);
    }

    @Override
    public World join(World world, int player) {
        World joined = adapted(world).joinedBy(player).toWorld();
        requirePlayer(joined, player, "join");
        return joined;
    }

    @Override
    public boolean copesWithMissingThings() {
        return guarded.call("copesWithMissingThings", Playable::copesWithMissingThings);
    }

    @Override
    public Optional<String> brokenRule(World world) {
        return guarded.call("brokenRule", game -> game.brokenRule(stateOf(world)));
    }

    /** The input of the game's own bot. The game must be a {@link Playable.WithBot}. */
    public int bot(World seen, int player, int number, long luck) {
        int input = guarded.call("bot", game -> ((WithBot<S>) game).bot(stateOf(seen), player, number, luck));
        if (!GridInputs.isValid(input) || input == GridInputs.LEAVE) {
            throw guarded.fault(
                    "bot", "the game's bot() returned " + input + ", which is no input. Make one with Buttons.");
        }
        return input;
    }

    @Override
    public boolean hasAimedShots() {
        return guarded.call("fires", game -> game instanceof WithAimedShots);
    }

    @Override
    public boolean fires(World world, int player, int input) {
        return world.has(player)
                && Buttons.holds(input, Buttons.FIRE | Buttons.JUMP)
                && guarded.call(
                        "fires",
                        game -> game instanceof WithAimedShots<S> aimed && aimed.fires(stateOf(world), player, input));
    }

    @Override
    public OptionalInt target(World seen, int shooter, int input) {
        return guarded.call("target", game -> ((WithAimedShots<S>) game).target(stateOf(seen), shooter, input));
    }

    @Override
    public World hit(World world, int shooter, int target) {
        return after(world, "hit", game -> ((WithAimedShots<S>) game).hit(stateOf(world), shooter, target));
    }

    @Override
    public boolean isInCover(World world, int shooter, int target) {
        return world.has(shooter)
                && world.has(target)
                && guarded.call(
                        "isInCover",
                        game -> game instanceof WithAimedShots<S> aimed
                                && aimed.isInCover(stateOf(world), shooter, target));
    }

    @Override
    public Optional<Shot> shotIn(World before, List<Integer> inputs, World after, int player, int inputNumber) {
        int input = inputs.get(player - 1);
        if (!fires(before, player, input)) {
            return Optional.empty();
        }
        // The players with lower numbers act first, and may move or stop the shooter.
        World turn = before;
        for (int earlier = 1; earlier < player; earlier++) {
            turn = actAndShoot(turn, earlier, inputs.get(earlier - 1));
        }
        if (!fires(turn, player, input)) {
            return Optional.empty();
        }
        World judged = act(turn, player, input);
        return Optional.of(
                new Shot(player, inputNumber, target(judged, player, input).isPresent(), judged, judged));
    }

    @Override
    public World admit(World world, int player, World start) {
        return join(world, player);
    }

    @Override
    public boolean hasRoomFor(World world, int player, World start) {
        return true;
    }

    @Override
    public boolean movesLatecomers() {
        return true;
    }

    @Override
    public List<Entity> entities(World world) {
        return things(world).stream()
                .filter(thing -> !thing.kind().isSecret())
                .map(packer::pack)
                .toList();
    }

    @Override
    public World worldOf(List<Entity> entities, World start) {
        return assemble(entities.stream().map(packer::unpack).toList(), start);
    }

    @Override
    public boolean isId(int id, World start) {
        return 1 <= id && id <= ABSENCES_ID;
    }

    @Override
    public boolean isWellFormed(Entity entity) {
        return packer.isWellFormed(entity);
    }

    @Override
    public boolean hasPlace(Entity entity) {
        return packer.kindOf(entity).shape() != Kind.Shape.NONE;
    }

    @Override
    public boolean glides(Entity earlier, Entity later) {
        return hasPlace(earlier) && packer.unpack(earlier).glidesTo(packer.unpack(later));
    }

    @Override
    public Position nearestPlace(long x, long y) {
        return new Position(withinLimit(x), withinLimit(y));
    }

    @Override
    public Player withPrediction(Player confirmed, Player predicted) {
        return predicted;
    }

    /** The world after a call that gives the next state. No player may have vanished in it. */
    private World after(World world, String method, Function<Playable<S>, S> call) {
        World next = adapted(world).next(guarded.call(method, call)).toWorld();
        for (int player = 1; player <= world.playerCount(); player++) {
            if (world.has(player)) {
                requirePlayer(next, player, method);
            }
        }
        return next;
    }

    private void requirePlayer(World world, int player, String method) {
        if (!world.has(player)) {
            throw guarded.fault(
                    method,
                    "after the game's " + method + "(), no thing has the id " + player
                            + ". Give each player a thing whose id is its number, and keep it while the player is dead too.");
        }
    }

    /** The game's own state object. */
    public S stateOf(World world) {
        return adapted(world).state();
    }

    @SuppressWarnings("unchecked") // Every world of a run comes from the start() of an adapter of this game.
    private AdaptedState<S> adapted(World world) {
        return (AdaptedState<S>) world.game().orElseThrow();
    }

    private static int withinLimit(long coordinate) {
        return (int) Math.max(-Thing.LARGEST, Math.min(coordinate, Thing.LARGEST));
    }
}
