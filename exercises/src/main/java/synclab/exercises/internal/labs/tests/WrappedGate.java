package synclab.exercises.internal.labs.tests;

import java.util.List;
import java.util.Optional;
import synclab.core.Input;
import synclab.lockstep.InputGate;

/** A gate that leaves everything to the usual one, and counts the frames that it has let through. */
class WrappedGate implements InputGate {
    private final InputGate usual;
    private int framesTaken;

    WrappedGate(InputGate usual) {
        this.usual = usual;
    }

    final int framesTaken() {
        return framesTaken;
    }

    @Override
    public void offer(int player, int firstFrame, List<Input> inputs) {
        usual.offer(player, firstFrame, inputs);
    }

    @Override
    public Optional<List<Input>> takeNextFrame() {
        Optional<List<Input>> frame = usual.takeNextFrame();
        framesTaken += frame.isPresent() ? 1 : 0;
        return frame;
    }

    @Override
    public final int heldThrough(int player) {
        return usual.heldThrough(player);
    }

    @Override
    public final List<Integer> missing() {
        return usual.missing();
    }
}
