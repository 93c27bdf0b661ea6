package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Input;
import synclab.core.Run;
import synclab.core.internal.inputs.GridInputs;
import synclab.lockstep.internal.roster.ButtonStore;

/** An {@link InputGate} for any game. {@link WaitForAllGate} is the real one, and {@link #of} fits a lab's in its place. */
interface ButtonGate extends InputGate, ButtonStore {
    /** Every player's input for the next frame, in player order; empty if the frame must wait. */
    Optional<List<Integer>> takeFrame();

    @Override
    default Optional<List<Input>> takeNextFrame() {
        return takeFrame().map(GridInputs::nearest);
    }

    static ButtonGate of(InputGate gate) {
        return gate instanceof ButtonGate own ? own : new OfGridGate(gate);
    }

    record OfGridGate(InputGate gate) implements ButtonGate {
        @Override
        public void add(int player, Run<Integer> inputs) {
            gate.offer(player, inputs.first(), GridInputs.nearest(inputs.items()));
        }

        @Override
        public Optional<List<Integer>> takeFrame() {
            return gate.takeNextFrame().map(GridInputs::pack);
        }

        @Override
        public int heldThrough(int player) {
            return gate.heldThrough(player);
        }

        @Override
        public List<Integer> missing() {
            return gate.missing();
        }
    }
}
