package lab02;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Wrong: arrivals are tracked in an int bit mask, so players 33 to 64 share bits with players 1 to 32 and a frame
 * can run with an input missing (rule 3).
 */
public final class MyFrameGate implements FrameGate {
    private final int players;
    private final Map<Integer, Key[]> inputs = new HashMap<>();
    private final Map<Integer, Integer> arrived = new HashMap<>();
    private int everyone;
    private int next = 1;

    public MyFrameGate(int players) {
        this.players = players;
        for (int p = 0; p < players; p++) {
            everyone |= 1 << p;
        }
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        for (int i = Math.max(0, next - firstFrame); i < keys.size(); i++) {
            inputs.computeIfAbsent(firstFrame + i, f -> new Key[players])[player - 1] = keys.get(i);
            arrived.merge(firstFrame + i, 1 << (player - 1), (a, b) -> a | b);
        }
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        if (arrived.getOrDefault(next, 0) != everyone) {
            return Optional.empty();
        }
        arrived.remove(next);
        return Optional.of(Arrays.asList(inputs.remove(next++)));
    }
}
