package synclab.runner.internal.causes;

import java.util.List;
import java.util.function.IntFunction;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;

/**
 * A way for the game to go on from a snapshot. Changing one of its beliefs at a time shows which of them mattered.
 *
 * @param gameIn the rules in each tick
 */
record Forecast(int fromTick, World from, IntFunction<EngineGame> gameIn, Inputs inputs) {
    /** Which of a player's inputs a tick applies. */
    interface Inputs {
        List<Integer> of(int player, int tick);
    }

    Forecast withInputsOf(int changed, IntFunction<List<Integer>> inTick) {
        return new Forecast(
                fromTick,
                from,
                gameIn,
                (player, tick) -> player == changed ? inTick.apply(tick) : inputs.of(player, tick));
    }

    Forecast withGame(IntFunction<EngineGame> otherGameIn) {
        return new Forecast(fromTick, from, otherGameIn, inputs);
    }

    World at(int lastTick) {
        World world = from;
        for (int tick = fromTick + 1; tick <= lastTick; tick++) {
            EngineGame game = gameIn.apply(tick);
            for (int player = 1; player <= world.playerCount(); player++) {
                for (int buttons : inputs.of(player, tick)) {
                    world = game.actAndShoot(world, player, buttons);
                }
            }
            world = game.advance(world);
        }
        return world;
    }
}
