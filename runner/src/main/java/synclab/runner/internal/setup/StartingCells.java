package synclab.runner.internal.setup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import synclab.core.Hash;
import synclab.core.Position;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Places the players whose scenario gives them no start. */
public final class StartingCells {
    /** Mixed into the seed, so that starting cells and bots do not draw the same random numbers. */
    private static final int PURPOSE = 0x57A27;

    private StartingCells() {}

    public static List<Position> of(Scenario scenario) {
        int size = scenario.get(Settings.SIZE);
        List<Values> cast = scenario.cast();
        Set<Position> taken = new HashSet<>();
        cast.forEach(player -> player.find(Settings.START).ifPresent(taken::add));

        List<Position> starts = new ArrayList<>();
        for (Values player : cast) {
            // An idle partner takes the far corner, where it is least likely to be in the way.
            boolean partner = starts.size() >= scenario.players().size();
            int wanted = partner
                    ? size * size - 1
                    : Hash.pick(Hash.of(scenario.get(Settings.SEED), PURPOSE, starts.size()), size * size);
            starts.add(player.find(Settings.START).orElseGet(() -> takeFreeCell(wanted, size, taken)));
        }
        return starts;
    }

    private static Position takeFreeCell(int wanted, int size, Set<Position> taken) {
        for (int offset = 0; offset < size * size; offset++) {
            int cell = (wanted + offset) % (size * size);
            Position position = Position.ofCell(cell % size, cell / size);
            if (taken.add(position)) {
                return position;
            }
        }
        throw new IllegalStateException("A checked scenario has a cell for every player");
    }
}
