package synclab.core.internal.engine;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import synclab.core.game.Kind;
import synclab.core.game.Playable;
import synclab.core.game.Thing;

/** The one way into a game's own code. Whatever goes wrong in there comes out as a {@link GameFault}. */
final class GuardedGame<S> {
    private final Playable<S> game;
    private final List<Kind> kinds;

    GuardedGame(Playable<S> game) {
        this.game = game;
        this.kinds = call("kinds", same -> List.copyOf(same.kinds()));
    }

    List<Kind> kinds() {
        return kinds;
    }

    /** The game's {@code method}, which the function calls, is named if it throws or returns null. */
    <T> T call(String method, Function<Playable<S>, @Nullable T> call) {
        T result;
        try {
            result = call.apply(game);
        } catch (GameFault alreadyExplained) {
            throw alreadyExplained;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            throw new GameFault("the game's " + method + "() threw " + e, e);
        }
        if (result == null) {
            throw new GameFault("the game's " + method + "() returned null");
        }
        return result;
    }

    /** The state's things in rising order of id, checked against the contract. */
    List<Thing> things(S state) {
        List<Thing> things = call("things", same -> {
            List<Thing> given = same.things(state);
            if (given.size() > Playable.MAX_THINGS) {
                throw fault(
                        "things",
                        "the game has " + given.size() + " things, such as " + given.get(given.size() / 2)
                                + ", and the limit is " + Playable.MAX_THINGS
                                + ". Remove the things that are no longer needed.");
            }
            Thing[] sorted = given.toArray(new Thing[0]);
            if (!areInOrder(sorted)) {
                Arrays.sort(sorted, (first, second) -> Integer.compare(first.id(), second.id()));
            }
            return List.of(sorted);
        });
        for (int index = 0; index < things.size(); index++) {
            check(things.get(index), index == 0 ? null : things.get(index - 1));
        }
        return things;
    }

    /** A breach of the contract. It points at the method, if the game knows where that is. */
    GameFault fault(String method, String message) {
        return new GameFault(
                game instanceof SourcePlaces places ? message + " (" + places.placeOf(method) + ")" : message);
    }

    private static boolean areInOrder(Thing[] things) {
        for (int index = 1; index < things.length; index++) {
            if (things[index - 1].id() > things[index].id()) {
                return false;
            }
        }
        return true;
    }

    private void check(Thing thing, @Nullable Thing previous) {
        if (thing.id() < 1 || thing.id() > Thing.LARGEST) {
            throw fault("things", thing + " needs an id from 1 to " + Thing.LARGEST + ".");
        }
        if (previous != null && previous.id() == thing.id()) {
            throw fault("things", previous + " and " + thing + " have the same id. Give each thing its own.");
        }
        // Things of one kind tend to come together, which saves most of the searches.
        if ((previous == null || !previous.is(thing.kind())) && !kinds.contains(thing.kind())) {
            throw fault("things", thing + " is of a kind that kinds() leaves out. Add it there.");
        }
        if (Math.max(Math.abs((long) thing.x()), Math.abs((long) thing.y())) > Thing.LARGEST) {
            throw fault("things", thing + " is further than " + Thing.LARGEST + " from 0. Stop it, or remove it.");
        }
    }
}
