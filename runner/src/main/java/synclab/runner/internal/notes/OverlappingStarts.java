package synclab.runner.internal.notes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import synclab.core.Position;
import synclab.runner.scenario.Engine;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;
import synclab.runner.scenario.Values;

/** Finds players who start on one cell with collisions on. The rules then refuse their moves, which looks like a fault. */
public final class OverlappingStarts {
    private OverlappingStarts() {}

    /** The numbers of the players on each shared cell. A player with no {@code start} is given a free cell. */
    public static List<List<Integer>> groups(Scenario scenario) {
        Engine engine = scenario.get(Settings.ENGINE);
        if (!scenario.get(Settings.COLLISIONS) || engine == Engine.ECHO) {
            return List.of();
        }
        Map<Position, List<Integer>> byCell = new LinkedHashMap<>();
        for (int number = 1; number <= scenario.players().size(); number++) {
            Values player = scenario.players().get(number - 1);
            // A server finds a latecomer a free cell. Peers have every player in the world from the first frame.
            boolean placedLater = engine == Engine.STATESYNC && player.get(Settings.START_MS) > 0;
            if (player.plays() && player.has(Settings.START) && !placedLater) {
                byCell.computeIfAbsent(player.find(Settings.START).orElseThrow(), cell -> new ArrayList<>())
                        .add(number);
            }
        }
        return byCell.values().stream().filter(players -> players.size() > 1).toList();
    }

    /** One note for each shared cell. */
    public static List<String> notes(Scenario scenario) {
        return groups(scenario).stream().map(OverlappingStarts::noteOn).toList();
    }

    private static String noteOn(List<Integer> players) {
        int last = players.size() - 1;
        return "players "
                + players.subList(0, last).stream().map(String::valueOf).collect(Collectors.joining(", "))
                + " and " + players.get(last)
                + " start overlapping, so collisions refuse any move of theirs that is shorter than a cell."
                + " Give each a start of its own.";
    }
}
