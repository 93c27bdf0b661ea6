package synclab.runner;

import synclab.core.Player;
import synclab.core.Rules;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.runner.internal.games.Games;
import synclab.runner.internal.setup.StartingCells;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** A scenario's world before any input, and the grid game's rules. Of another game, those give only the size. */
public record Opening(Rules rules, World world) {
    public static Opening of(Scenario scenario) {
        if (!Games.isGrid(scenario)) {
            EngineGame game = Games.adapterOf(scenario, 100);
            return new Opening(
                    new Rules(Math.max(game.width(), game.height()) + 1, 0, false, 0),
                    game.start(Games.playersOf(scenario), scenario.get(Settings.SEED)));
        }
        int units = scenario.get(Settings.UNITS);
        Rules rules = new Rules(
                scenario.get(Settings.SIZE),
                scenario.get(Settings.SPEED),
                scenario.get(Settings.COLLISIONS),
                units * scenario.get(Settings.UNITS_MOVING_PERCENT) / 100);
        World world = rules.newWorld(
                StartingCells.of(scenario), scenario.get(Settings.COINS), units, scenario.get(Settings.SEED));
        for (int player = 1; player <= scenario.players().size(); player++) {
            if (!scenario.players().get(player - 1).plays()) {
                world = world.withPlayer(player, Player.ABSENT);
            }
        }
        return new Opening(rules, world);
    }
}
