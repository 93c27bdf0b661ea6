package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Run;
import synclab.lockstep.internal.roster.ButtonStore;
import synclab.lockstep.internal.roster.FrameTable;

/**
 * Opens only when it holds every player's input for the next frame. It never guesses.
 *
 * <p>It waits for the inputs themselves, not for acknowledgements of them: so the input delay has to
 * cover the one-way latency, not the round trip.
 */
final class WaitForAllGate implements ButtonGate {
    private final FrameTable<Integer> inputs;
    private int nextFrame;

    /** Its first frame is the one after {@code framesSkipped}. */
    WaitForAllGate(int players, int framesSkipped) {
        this.inputs = new FrameTable<>(players, framesSkipped);
        this.nextFrame = framesSkipped + 1;
    }

    @Override
    public void add(int player, Run<Integer> offered) {
        inputs.column(player).offer(offered.first(), offered.items());
    }

    @Override
    public Optional<List<Integer>> takeFrame() {
        if (inputs.wholeThrough() < nextFrame) {
            return Optional.empty();
        }
        nextFrame++;
        return Optional.of(inputs.takeRow());
    }

    @Override
    public List<Integer> missing() {
        return inputs.missingFrom(nextFrame);
    }

    @Override
    public int heldThrough(int player) {
        return inputs.column(player).last();
    }

    /** Gives another store the inputs of the frames that have not been taken. */
    void copyInto(ButtonStore other) {
        for (int player = 1; player <= inputs.players(); player++) {
            other.add(player, inputs.column(player).all());
        }
    }
}
