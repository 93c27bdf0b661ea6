package synclab.lockstep.faults;

import java.util.List;
import synclab.core.Input;
import synclab.core.Position;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.lockstep.Game;

/**
 * Works each move out in floats, as position plus thrust minus drag. On paper that is the usual move. But each addition
 * rounds, so the last bit depends on their order, and cutting the result down to thousandths can turn that bit into a
 * whole thousandth.
 */
record FloatingPointGame(Schedule<Rules> rules, MachineQuirks machine) implements Game {
    private static final float DRAG = 0.3f;

    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        World next = rules.at(nowMicros).step(world, inputs);
        for (int player = 1; player <= world.playerCount(); player++) {
            if (next.has(player)) {
                Position from = world.position(player);
                Position to = next.position(player);
                next = next.withPosition(
                        player, rules.at(nowMicros).insideWalls(move(from.x(), to.x()), move(from.y(), to.y())));
            }
        }
        return next;
    }

    private int move(int from, int to) {
        if (from == to) {
            return from;
        }
        float velocity = (to - from) / (float) Position.CELL;
        float cells = machine.sum(from / (float) Position.CELL, velocity * (1 + DRAG), -velocity * DRAG); // The fault.
        return (int) (cells * Position.CELL);
    }
}
