package synclab.runner;

import synclab.core.Player;
import synclab.core.Rules;
import synclab.core.World;
import synclab.runner.internal.setup.StartingCells;
import synclab.runner.scenario.Scenario;
import synclab.runner.scenario.Settings;

/** A scenario's rules, and its world before any input. */
public record Opening(Rules rules, World world) {
    public static Opening of(Scenario scenario) {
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
