package synclab.runner.internal.hunt.game;

import java.util.List;
import java.util.Optional;
import synclab.runner.batch.Progress;
import synclab.runner.batch.Workers;
import synclab.runner.explore.Hunt;
import synclab.runner.explore.Judge;
import synclab.runner.explore.Shrinker;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.hunt.draw.ScenarioSeries;

/**
 * A hunt of one game on all three engines, with only the settings that the game supports.
 *
 * @param hunt what was covered, and the failing scenario as it was drawn
 * @param shrunk the failure, in the smallest scenario that still shows it. That scenario keeps the game's code.
 */
public record GameHunt(Hunt hunt, Optional<Shrinker.Shrunk> shrunk) {
    /** Small scenarios that take the engines in turn, with no cheats and no mismatch. Some hundreds take seconds. */
    public static GameHunt quick(GameChoice game, long seed, int scenarios, Workers workers, Progress progress) {
        return run(new ScenarioSeries(seed, List.of(), List.of(), List.of(game), true), scenarios, workers, progress);
    }

    /** Hunts until a scenario fails, and shrinks that one. {@link Workers} says how to cancel. */
    public static GameHunt run(ScenarioSeries series, int scenarios, Workers workers, Progress progress) {
        Hunt hunt = Hunt.run(series::scenario, scenarios, Judge.BUILT_IN, workers, progress);
        return new GameHunt(hunt, hunt.found().map(found -> Shrinker.shrink(Judge.BUILT_IN, found, series.pins())));
    }
}
