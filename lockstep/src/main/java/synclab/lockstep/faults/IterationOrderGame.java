package synclab.lockstep.faults;

import java.util.Collection;
import java.util.List;
import synclab.core.Input;
import synclab.core.Rules;
import synclab.core.Schedule;
import synclab.core.World;
import synclab.lockstep.Game;

/** Moves the players in the order of a hash table. Nothing shows until two want the same place or coin. */
record IterationOrderGame(Schedule<Rules> rules, MachineQuirks machine) implements Game {
    @Override
    public World step(World world, List<Input> inputs, int frame, long nowMicros) {
        return stepInOrder(rules.at(nowMicros), world, inputs, machine.iterationOrder(inputs.size())); // The fault.
    }

    static World stepInOrder(Rules rules, World world, List<Input> inputs, Collection<Integer> order) {
        World next = world;
        for (int player : order) {
            next = rules.move(next, player, inputs.get(player - 1));
        }
        return rules.moveUnits(next);
    }
}
