package synclab.runner.internal.hunt.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import synclab.core.game.Buttons;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;

/**
 * A correct game that does all that a hunt might wrongly blame. A wind from a secret generator moves the players in
 * {@code advance}. They push each other, leave the field, throw stones, shoot, score, and respawn. Ids are used again. Tests plant their bugs
 * by overriding a method.
 */
public class Brawl implements Playable.WithAimedShots<List<Thing>> {
    static final Kind FIGHTER = Kind.named("fighter", "vx", "lives", "score").jumpsWhen("lives");
    static final Kind STONE = Kind.named("stone", "owner", "age").ownedBy("owner");
    static final Kind BANG = Kind.named("bang", "owner", "age").effect().ownedBy("owner");
    static final Kind CLOCK = Kind.named("clock", "frame").placeless();
    static final Kind DICE = Kind.named("dice", "state").secret();

    private static final int CLOCK_ID = 90;
    private static final int DICE_ID = 91;
    private static final int FIRST_STONE = 100;
    private static final int FIRST_BANG = 200;

    @Override
    public List<Kind> kinds() {
        return List.of(FIGHTER, STONE, BANG, CLOCK, DICE);
    }

    @Override
    public List<Thing> start(int players, long seed) {
        List<Thing> things = new ArrayList<>(List.of(CLOCK.at(CLOCK_ID, 0, 0, 0), DICE.at(DICE_ID, 0, 0, (int) seed)));
        IntStream.rangeClosed(1, players).forEach(player -> things.add(FIGHTER.at(player, 700 * player, 0, 0, 0, 0)));
        return things;
    }

    @Override
    public List<Thing> act(List<Thing> state, int player, int input) {
        Thing old = find(state, player).orElseThrow();
        int vx = old.get("vx") * 3 / 4 + 120 * Buttons.x(input);
        Thing moved = old.at(old.x() + vx, old.y() + 200 * Buttons.y(input)).with("vx", vx);
        List<Thing> next = new ArrayList<>();
        for (Thing thing : state) {
            boolean pushed = thing.is(FIGHTER) && Math.abs(thing.x() - moved.x()) < 400;
            next.add(thing.id() == player ? moved : pushed ? thing.at(thing.x() + vx, thing.y()) : thing);
        }
        if (Buttons.y(input) < 0 && find(state, FIRST_STONE + player).isEmpty()) {
            next.add(STONE.at(FIRST_STONE + player, moved.x(), moved.y(), player, 0));
        }
        return next;
    }

    @Override
    public List<Thing> advance(List<Thing> state) {
        int roll = find(state, DICE_ID).orElseThrow().get("state") * 1_103_515_245 + 12_345;
        int wind = (roll >>> 16) % 8 == 0 ? 50 : 0;
        List<Thing> next = new ArrayList<>();
        for (Thing thing : state) {
            if (thing.is(FIGHTER)) {
                next.add(
                        thing.x() < -500 || thing.x() > 4000
                                ? respawned(thing)
                                : thing.at(thing.x() + wind, thing.y()));
            } else if (thing.is(CLOCK)) {
                next.add(thing.with("frame", thing.get("frame") + 1));
            } else if (thing.is(DICE)) {
                next.add(thing.with("state", roll));
            } else if (thing.get("age") < 5) {
                next.add(thing.at(thing.x() - 900, thing.y()).with("age", thing.get("age") + 1));
            }
        }
        return next;
    }

    @Override
    public List<Thing> things(List<Thing> state) {
        return state;
    }

    /** What a client was not told of is taken from the start, so it has things that no snapshot held. */
    @Override
    public List<Thing> assemble(List<Thing> things, List<Thing> start) {
        return Stream.concat(
                        things.stream(),
                        start.stream().filter(thing -> find(things, thing.id()).isEmpty()))
                .toList();
    }

    @Override
    public boolean copesWithMissingThings() {
        return true;
    }

    @Override
    public Optional<String> brokenRule(List<Thing> state) {
        return state.stream()
                .filter(thing -> thing.is(STONE) && thing.get("age") > 5)
                .findFirst()
                .map(stone -> stone + " is too old");
    }

    @Override
    public boolean fires(List<Thing> state, int player, int input) {
        return Buttons.holds(input, Buttons.FIRE);
    }

    @Override
    public OptionalInt target(List<Thing> seen, int shooter, int input) {
        int x = find(seen, shooter).orElseThrow().x();
        return seen.stream()
                .filter(thing -> thing.is(FIGHTER) && thing.id() != shooter && Math.abs(thing.x() - x) < 900)
                .mapToInt(Thing::id)
                .min();
    }

    @Override
    public List<Thing> hit(List<Thing> state, int shooter, int target) {
        Thing bang = BANG.at(FIRST_BANG + shooter, 0, 0, shooter, 0);
        return Stream.concat(state.stream().filter(thing -> thing.id() != bang.id()), Stream.of(bang))
                .map(thing -> thing.id() == shooter ? thing.with("score", thing.get("score") + 1) : thing)
                .map(thing -> thing.id() == target ? respawned(thing) : thing)
                .toList();
    }

    private static Thing respawned(Thing fighter) {
        return fighter.at(2000, 3000 * (fighter.get("lives") % 2)).with("lives", fighter.get("lives") + 1);
    }

    private static Optional<Thing> find(List<Thing> things, int id) {
        return things.stream().filter(thing -> thing.id() == id).findFirst();
    }
}
