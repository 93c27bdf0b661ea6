package synclab.core.internal.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.core.game.Kind;
import synclab.core.game.Thing;

/**
 * The whole state of an arena. A client may be told only of what is near it, so any thing may be missing.
 *
 * @param things in rising order of id, which is the order in which the rules visit them
 */
public record ArenaState(List<Thing> things) {
    public ArenaState {
        things = List.copyOf(things);
    }

    Optional<Thing> find(int id) {
        int index = indexFor(id);
        return holdsAt(index, id) ? Optional.of(things.get(index)) : Optional.empty();
    }

    List<Thing> all(Kind kind) {
        return things.stream().filter(thing -> thing.is(kind)).toList();
    }

    /** Adds the thing, or replaces the one with its id. */
    ArenaState with(Thing thing) {
        List<Thing> changed = new ArrayList<>(things);
        int index = indexFor(thing.id());
        if (holdsAt(index, thing.id())) {
            changed.set(index, thing);
        } else {
            changed.add(index, thing);
        }
        return new ArenaState(changed);
    }

    ArenaState without(int id) {
        return new ArenaState(things.stream().filter(thing -> thing.id() != id).toList());
    }

    private int indexFor(int id) {
        int index = 0;
        while (index < things.size() && things.get(index).id() < id) {
            index++;
        }
        return index;
    }

    private boolean holdsAt(int index, int id) {
        return index < things.size() && things.get(index).id() == id;
    }
}
