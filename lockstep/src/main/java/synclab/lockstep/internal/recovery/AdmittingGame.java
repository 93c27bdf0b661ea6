package synclab.lockstep.internal.recovery;

import java.util.List;
import synclab.core.World;
import synclab.core.internal.engine.EngineGame;
import synclab.core.internal.inputs.Admissions;
import synclab.core.internal.recovery.Latecomers;
import synclab.lockstep.internal.ButtonGame;

/** Brings each late player into the world at the start of the frame in which it enters. */
public record AdmittingGame(ButtonGame game, EngineGame rules, Latecomers latecomers) implements ButtonGame {
    @Override
    public World runFrame(World world, List<Integer> inputs, int frame, long nowMicros) {
        return game.runFrame(latecomers.admit(rules, world, inputs), Admissions.keysOf(inputs), frame, nowMicros);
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
