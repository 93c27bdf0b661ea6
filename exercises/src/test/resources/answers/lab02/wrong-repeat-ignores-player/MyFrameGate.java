package lab02;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import synclab.exercises.api.FrameGate;
import synclab.exercises.api.Key;

/**
 * Wrong: drops a packet with the same first frame and keys as the packet just before it, even if it is from
 * another player (rule 1).
 */
public final class MyFrameGate implements FrameGate {
    private static final int PAGE = 256;
    private static final Key[] KEYS = Key.values();

    private final int players;
    private final Map<Integer, byte[][]> pages = new HashMap<>();
    private int next = 1;
    private int lastFirstFrame;
    private List<Key> lastKeys = List.of();

    public MyFrameGate(int players) {
        this.players = players;
    }

    @Override
    public void receive(int player, int firstFrame, List<Key> keys) {
        if (firstFrame == lastFirstFrame && keys.equals(lastKeys)) {
            return;
        }
        lastFirstFrame = firstFrame;
        lastKeys = keys;
        int frame = firstFrame;
        for (Key key : keys) {
            if (frame >= next) {
                byte[][] page = pages.computeIfAbsent(frame / PAGE, p -> new byte[players][PAGE]);
                page[player - 1][frame % PAGE] = (byte) (key.ordinal() + 1);
            }
            frame++;
        }
    }

    private boolean has(int player, int frame) {
        byte[][] page = pages.get(frame / PAGE);
        return frame < next || page != null && page[player - 1][frame % PAGE] != 0;
    }

    @Override
    public Optional<List<Key>> nextFrame() {
        List<Key> keys = new ArrayList<>();
        for (int player = 1; player <= players; player++) {
            if (!has(player, next)) {
                return Optional.empty();
            }
            keys.add(KEYS[pages.get(next / PAGE)[player - 1][next % PAGE] - 1]);
        }
        next++;
        pages.remove(next / PAGE - 1);
        return Optional.of(keys);
    }
}
