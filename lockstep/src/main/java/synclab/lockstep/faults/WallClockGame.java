package synclab.lockstep.faults;

import java.util.List;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.lockstep.Game;

/** Moves by "speed times the time since the last frame", which no two machines measure alike. */
final class WallClockGame implements Game {
    private final Schedule<Rules> rules;
    private final MachineQuirks machine;
    private final long tickMicros;
    private long lastReadMicros;

    WallClockGame(Schedule<Rules> rules, MachineQuirks machine, long tickMicros) {
        this.rules = rules;
        this.machine = machine;
        this.tickMicros = tickMicros;
        this.lastReadMicros = machine.clockMicros(0);
    }

    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        long read = machine.clockMicros(nowMicros);
        long elapsed = Math.max(0, Math.min(read - lastReadMicros, 2 * tickMicros));
        lastReadMicros = read;
        Rules usual = rules.at(nowMicros);
        int distance = (int) (usual.speed() * elapsed / tickMicros); // The fault.
        return new Rules(usual.size(), distance, usual.collisions(), usual.movingUnits()).step(world, inputs);
    }
}
