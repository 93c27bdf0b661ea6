package lab02;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Wrong: a packet is dropped as a repeat when its first and last inputs are both held already, although it may
 * fill a gap between them (rule 2).
 */
public final class MyFrameGate implements FrameGate {
    private static final Key[] KEYS = Key.values();
    private static final int SIZE = 1 << 18;

    private final byte[][] ring;
    private int next = 1;

    public MyFrameGate(int players) {
        ring = new byte[players][SIZE];
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        byte[] held = ring[player - 1];
        if (keys.isEmpty()
                || (firstFrame >= next
                        && held[firstFrame % SIZE] != 0
                        && held[(firstFrame + keys.size() - 1) % SIZE] != 0)) {
            return;
        }
        int frame = firstFrame;
        for (Key key : keys) {
            if (frame >= next) {
                ring[player - 1][frame % SIZE] = (byte) (key.ordinal() + 1);
            }
            frame++;
        }
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        for (byte[] inputs : ring) {
            if (inputs[next % SIZE] == 0) {
                return Optional.empty();
            }
        }
        List<Key> keys = new ArrayList<>();
        for (byte[] inputs : ring) {
            keys.add(KEYS[inputs[next % SIZE] - 1]);
            inputs[next % SIZE] = 0;
        }
        next++;
        return Optional.of(keys);
    }
}
