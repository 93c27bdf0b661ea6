package lab02;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Wrong: the ring holds 131,072 frames, so an input that comes earlier than that lands in the slot of a nearer
 * frame (rule 2).
 */
public final class MyFrameGate implements FrameGate {
    private static final Key[] KEYS = Key.values();
    private static final int SIZE = 1 << 17;

    private final byte[][] ring;
    private int next = 1;

    public MyFrameGate(int players) {
        ring = new byte[players][SIZE];
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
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
