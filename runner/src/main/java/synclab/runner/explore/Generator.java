package synclab.runner.explore;

import java.util.List;
import synclab.runner.internal.hunt.draw.ScenarioSeries;
import synclab.runner.scenario.Assignment;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

/**
 * Makes the scenarios of a hunt. Each depends only on the hunt's seed and its own number.
 *
 * @param games the games to play in turn, each time with other inputs and another network. If there are none, the games
 *     are random too.
 * @param pins settings that every scenario has, as for {@code --set}
 */
public record Generator(long seed, List<Scenario> games, List<Assignment> pins) {
    /** @throws BadInput if no valid scenario can have the pins */
    Scenario scenario(int number) {
        return ScenarioSeries.of(seed, games, pins).scenario(number);
    }
}
