package synclab.lockstep.internal;

import java.util.List;
import synclab.core.Input;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.Game;

/** A {@link Game} whose inputs are packed buttons, so that it can be any game. */
@FunctionalInterface
public interface ButtonGame extends Game {
    World runFrame(World world, List<Integer> inputs, int frame, long nowMicros);

    @Override
    default World step(World world, List<Input> inputs, int frame, long nowMicros) {
        return runFrame(world, GridInputs.pack(inputs), frame, nowMicros);
    }

    /** A correct game, which just applies the rules. */
    static ButtonGame playing(Schedule<EngineGame> game) {
        return (world, inputs, frame, nowMicros) -> game.at(nowMicros).step(world, inputs);
    }

    /** The game itself if it takes buttons. A deliberate fault or a lab's class takes the grid game's inputs. */
    static ButtonGame of(Game game) {
        return game instanceof ButtonGame own ? own : new OfGridGame(game);
    }

    record OfGridGame(Game game) implements ButtonGame {
        @Override
        public World runFrame(World world, List<Integer> inputs, int frame, long nowMicros) {
            return game.step(world, GridInputs.nearest(inputs), frame, nowMicros);
        }

        @Override
        public long hash(World world) {
            return game.hash(world);
        }

        @Override
        public World restore(World saved, World present) {
            return game.restore(saved, present);
        }

        @Override
        public void inputArrived(int player, int frame) {
            game.inputArrived(player, frame);
        }
    }
}
