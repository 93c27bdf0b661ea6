package synclab.lockstep.faults;

import java.util.List;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.lockstep.Game;

/** Places a new coin with the machine's own generator, not the world's. Nothing shows until one is taken. */
record UnseededGame(Schedule<Rules> rules, MachineQuirks machine) implements Game {
    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        World next = rules.at(nowMicros).step(world, inputs);
        for (int coin = 0; coin < world.coins().size(); coin++) {
            if (!next.coins().get(coin).equals(world.coins().get(coin))) {
                next = next.withCoin(coin, rules.at(nowMicros).cellChosenBy(machine.nextEntropy())); // The fault.
            }
        }
        return next;
    }
}
