package synclab.ui.internal.window;

import java.util.Optional;
import java.util.function.Function;
import synclab.runner.internal.games.GameChoice;
import synclab.runner.internal.loading.GameFolder;
import synclab.runner.scenario.BadInput;
import synclab.runner.scenario.Scenario;

/**
 * A user's game, which the window loads again whenever one of its sources is saved.
 *
 * @param firstFault why the game could not be loaded before the window opened, if it could not
 * @param firstScenario in that case, makes the scenario to open once it can be
 */
public record OwnGame(GameFolder folder, Optional<BadInput> firstFault, Function<GameChoice, Scenario> firstScenario) {}
