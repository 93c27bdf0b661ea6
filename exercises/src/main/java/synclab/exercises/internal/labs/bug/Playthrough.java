package synclab.exercises.internal.labs.bug;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.World;

/** Routes played by the rules alone, with no engine and no network. Its frames are numbered as the inputs are. */
final class Playthrough {
    private final int wall;
    private final NavigableMap<Integer, List<Input>> inputs = new TreeMap<>();
    private final List<World> worlds = new ArrayList<>();

    Playthrough(Rules rules, List<Route> routes, int ticks) {
        wall = rules.wall();
        World world = rules.newWorld(routes.stream().map(Route::start).toList(), 0, 0, 0);
        for (int number = 1; number <= ticks; number++) {
            List<Input> keys = new ArrayList<>();
            for (Route route : routes) {
                keys.add(route.input(number));
            }
            worlds.add(world);
            inputs.put(number, keys);
            world = rules.step(world, keys);
        }
    }

    World before(int number) {
        return worlds.get(number - 1);
    }

    Optional<Trigger.Pair> pairAt(Trigger trigger, int number) {
        return trigger.find(before(number), inputs, number, wall);
    }

    /** The number of the first input that meets the trigger, or 0 if none does. */
    int firstMoment(Trigger trigger) {
        return IntStream.rangeClosed(1, worlds.size())
                .filter(number -> pairAt(trigger, number).isPresent())
                .findFirst()
                .orElse(0);
    }
}
