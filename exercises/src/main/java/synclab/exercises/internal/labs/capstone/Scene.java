package synclab.exercises.internal.labs.capstone;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import synclab.core.game.Kind;
import synclab.core.game.Thing;
import synclab.exercises.internal.gamejvm.GameServices;

/** What a brief speaks of in one state of a game. Each thing has only its named fields, and they are in order of id. */
record Scene(List<Thing> players, List<Thing> shots, List<Thing> prizes, List<Integer> scores) {
    /** {@code kinds} are the players', the shots' and the prizes', as they were selected. */
    static Scene of(GameServices.Sighting sighting, List<Kind> kinds) {
        return new Scene(
                thingsOf(sighting.things().get(0), kinds.get(0)),
                thingsOf(sighting.things().get(1), kinds.get(1)),
                thingsOf(sighting.things().get(2), kinds.get(2)),
                sighting.scores());
    }

    static Optional<Thing> find(List<Thing> things, int id) {
        return things.stream().filter(thing -> thing.id() == id).findFirst();
    }

    /** Such as {@code bolt 108 (x=0, y=40, owner=1)}, for each of the first few. */
    static String describe(List<Thing> things) {
        int shown = 4;
        return things.isEmpty()
                ? "nothing"
                : things.stream().limit(shown).map(Thing::toString).collect(joining(", "))
                        + (things.size() > shown ? " and " + (things.size() - shown) + " more" : "");
    }

    /** Those of {@code things} that {@code others} does not have in just that form. */
    static List<Thing> without(List<Thing> things, List<Thing> others) {
        return things.stream().filter(thing -> !others.contains(thing)).toList();
    }

    private static List<Thing> thingsOf(List<Integer> numbers, Kind kind) {
        List<Thing> things = new ArrayList<>();
        Iterator<Integer> next = numbers.iterator();
        while (next.hasNext()) {
            int id = next.next();
            int x = next.next();
            int y = next.next();
            int[] values = new int[kind.fields().size()];
            Arrays.setAll(values, index -> next.next());
            things.add(kind.at(id, x, y, values));
        }
        return things;
    }
}
