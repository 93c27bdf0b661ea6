package synclab.lockstep;

import java.util.List;
import java.util.Optional;
import synclab.core.Run;

/**
 * Opens only when it holds every player's input for the next frame. It never guesses.
 *
 * <p>It waits for the inputs themselves, not for acknowledgements of them: so the input delay has to
 * cover the one-way latency, not the round trip.
 */
final class WaitForAllGate implements ButtonGate {
    private final FrameTable<Integer> inputs;
    private int nextFrame = 1;

    WaitForAllGate(int players) {
        this.inputs = new FrameTable<>(players);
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
}
