package synclab.lockstep.faults;

import java.util.List;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.lockstep.Game;

/**
 * Scatters dust behind moving players with the world's generator. The dust is only decoration, but how
 * much there is depends on a graphics setting, and every draw moves the generator on.
 */
record ExtraDrawGame(Schedule<Rules> rules, MachineQuirks machine) implements Game {
    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        World next = rules.at(nowMicros).step(world, inputs);
        long specks = inputs.stream().filter(Input::isMove).count() * machine.particles();
        for (int speck = 0; speck < specks; speck++) {
            next = next.afterDraw(); // The fault.
        }
        return next;
    }
}
